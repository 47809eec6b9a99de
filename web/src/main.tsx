import "./base.css";
import "./themes.css";
import { render } from "preact";
import { fetchHome, home, redeemOwnerLink } from "./api/profile";
import { BackupNotice, Banner } from "./app/banner";
import { BareHeader, Header } from "./app/header";
import { Outlet } from "./app/outlet";
import { catchUp } from "./old/age";
import { useAtom } from "./shell/atom";
import { isBare, path, startRouter } from "./shell/router";
import { saved } from "./shell/saved";
import { ignoreStrayTaps } from "./shell/taps";
import { firstSpoken, language, loadLanguage } from "./shell/words";

const RETRY_MS = 2000;

function App() {
  useAtom(language);
  const bare = isBare(useAtom(path));
  return (
    <>
      {bare ? <BareHeader /> : <Header />}
      <main id="main" tabIndex={-1}>
        <BackupNotice />
        <Banner />
        <Outlet />
      </main>
    </>
  );
}

async function start(root: HTMLElement): Promise<void> {
  // Until its words are here the app cannot say that something is wrong, so it just tries again.
  try {
    await catchUp();
  } catch {
    // A browser remembers a failed import.
    setTimeout(() => location.reload(), RETRY_MS);
    return;
  }
  await fetchHome().catch(() => {});
  try {
    const wanted = [saved("language"), home.value?.profile?.lang, ...navigator.languages];
    await loadLanguage(firstSpoken(wanted));
  } catch {
    setTimeout(start, RETRY_MS, root);
    return;
  }
  ignoreStrayTaps();
  startRouter();
  render(<App />, root);
  addEventListener("hashchange", redeemOwnerLink);
  await redeemOwnerLink();
}

const root = document.getElementById("app");
if (root) start(root);
