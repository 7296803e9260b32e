/**
 * Where the focused control is taken away or disabled, moves the focus to the nearest part of the
 * screen that is left, so that Tab goes on from there. Returns the function that stops this.
 */
export function keepFocusIn(screen: HTMLElement): () => void {
  let ancestors: HTMLElement[] = [screen];
  const remember = (event: FocusEvent): void => {
    const path = event.composedPath().filter((part) => part instanceof HTMLElement);
    // A dialog's own controls go with it: the one that opened it is where to return.
    if (!path.some((part) => part instanceof HTMLDialogElement)) ancestors = path;
  };
  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    if (active !== document.body && !active?.matches(':disabled')) return;
    const heir = ancestors.find((part) => part.checkVisibility() && !part.matches(':disabled'));
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  });
  screen.addEventListener('focusin', remember);
  observer.observe(screen, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'open'],
  });
  return () => {
    screen.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}
