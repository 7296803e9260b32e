// A press on a control ends the typing in a field before its click arrives. What was typed can move
// that control, or take a moment to be judged, so the click is held back and then given to it.

const CONTROLS = 'button, a, summary, label, input:is([type=radio], [type=checkbox])';

let press: { control: HTMLElement; box: DOMRect } | undefined;
let release: (() => void) | undefined;

function forgetPress(): void {
  release?.();
  press = release = undefined;
}

window.addEventListener('keydown', forgetPress, true);
window.addEventListener('pointercancel', forgetPress, true);
window.addEventListener('click', () => (press = undefined), true);
window.addEventListener(
  'pointerdown',
  ({ target, button }) => {
    forgetPress();
    const control = button === 0 && (target as Element).closest<HTMLElement>(CONTROLS);
    if (control) press = { control, box: control.getBoundingClientRect() };
  },
  true,
);

/**
 * Holds the click of the press under way, if there is one, until `isTaken` is known. After a refusal
 * a button outside the field is not clicked, since it would go on without what was typed.
 */
export function holdClick(field: Element | null, isTaken: Promise<boolean>): void {
  if (!press) return;
  const { control, box } = press;
  const mayGoOn = !control.matches('button') || field?.contains(control);
  const hold = (event: MouseEvent): void => {
    const { clientX: x, clientY: y } = event;
    event.preventDefault();
    event.stopPropagation();
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return;
    void isTaken.then((wasTaken) => {
      // By then the screen has been drawn with the new value.
      if (wasTaken || mayGoOn) setTimeout(() => control.click());
    });
  };
  window.addEventListener('click', hold, { capture: true, once: true });
  release = () => window.removeEventListener('click', hold, true);
}
