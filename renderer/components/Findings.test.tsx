import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Failure } from '../../shared/failure';
import { systemErrorMessages } from '../../shared/messages/system-errors';
import { change, program } from '../../shared/model/remedy';
import { toText, type Text } from '../../shared/text';
import { Findings } from './Findings';
import { Trouble } from './Trouble';

// There is no window here, and nothing is clicked.
vi.hoisted(() => vi.stubGlobal('window', { gpuwright: { onEvent: vi.fn() } }));
vi.mock('../stores/preferences', () => ({
  useLanguage: () => 'en',
  useSay: () => (text: Text) => text.en,
}));

test.for(['error', 'warning'] as const)(
  'the remedies of a finding (%s) follow its fix, once',
  (severity) => {
    const repair = change({ kind: 'repair' });
    const message = { ...toText('What is wrong.'), remedies: [repair, program('sudo ldconfig')] };
    const fix = { ...toText('What mends it.'), remedies: [repair] };
    const html = renderToStaticMarkup(
      <Findings findings={[{ id: 'a', severity, message, fix }]} />,
    );
    expect(html.match(/What is wrong|What mends it|sudo ldconfig(?=<)|Repair(?=<)/g)).toEqual([
      'What is wrong',
      'What mends it',
      'sudo ldconfig',
      'Repair',
    ]);
  },
);

test('a failure that asks for a report has one button for it', () => {
  const failure = new Failure('unexpected', systemErrorMessages.unexpected({ detail: 'x' }));
  const buttons = renderToStaticMarkup(<Trouble failure={failure} />).match(
    /<button.*?<\/button>/g,
  );
  expect(buttons?.filter((button) => button.includes('report'))).toHaveLength(1);
});
