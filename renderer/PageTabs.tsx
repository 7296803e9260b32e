import type { ReactNode } from 'react';
import { groupOf, pages } from './screens/pages';
import { openPage, usePage } from './stores/page';
import { useSay } from './stores/preferences';

/** The other pages of the side bar's current group. */
export function PageTabs(): ReactNode {
  const say = useSay();
  const page = usePage((state) => state.page);
  const group = groupOf(page);
  if (!group || group.names.length < 2) return null;
  return (
    <nav className="tabs" aria-label={say(group.title)}>
      {group.names.map((name) => (
        <button
          key={name}
          aria-current={name === page ? 'page' : undefined}
          onClick={() => openPage(name)}
        >
          {say(pages[name].title)}
        </button>
      ))}
    </nav>
  );
}
