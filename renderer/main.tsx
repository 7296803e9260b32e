import { createRoot } from 'react-dom/client';
import { App } from './App';
import { resumeFlow, startFlow, useFlow } from './stores/flow';
import { lookAtMachine, lookQuietly } from './stores/machine';
import { loadPreferences, usePreferences } from './stores/preferences';
import './styles/index.css';

// The user may have changed the machine from another window.
window.addEventListener('focus', lookQuietly);

void loadPreferences().then(() => {
  const { kept, isResuming } = usePreferences.getState();
  useFlow.setState({ kept });
  if (isResuming && kept) resumeFlow();
  else if (isResuming) startFlow({ kind: 'install' });
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
  // The engine's process starts once the first screen is drawn, so that it does not hold that up.
  requestAnimationFrame(() => setTimeout(() => void lookAtMachine()));
});
