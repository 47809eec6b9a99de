import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { attemptImport } from "../api/failure";
import { isTooOld } from "../old/age";
import { useAtom } from "../shell/atom";
import type { PageProps } from "../shell/router";
import { path } from "../shell/router";
import { t } from "../shell/words";
import { LinkButton } from "../ui/button";
import { Page } from "../ui/page";
import { Pending } from "../ui/pending";
import { routes } from "./routes";

/** The page that the address names. */
export function Outlet() {
  const [name = "", id, ...rest] = useAtom(path).split("/").filter(Boolean);
  const [pages, setPages] = useState(new Map<string, ComponentType<PageProps>>());
  const tooOld = isTooOld(name);
  const load = Object.hasOwn(routes, name) && !tooOld ? routes[name] : undefined;

  // An attempt takes the banner down, so this one must begin before any request can be refused.
  useLayoutEffect(() => {
    if (!load) return;
    attemptImport(load).then((page) => {
      if (page) setPages((known) => new Map(known).set(name, page.default));
    });
  }, [name, load]);

  const Shown = pages.get(name);
  if (tooOld) return <DeadEnd title={t("web-too-old")} lead={t("web-too-old-advice")} />;
  if (!load) return <DeadEnd title={t("web-not-found")} lead={t("web-not-found-advice")} />;
  return Shown ? <Shown key={name} id={id} rest={rest} /> : <Pending />;
}

function DeadEnd({ title, lead }: { title: string; lead: string }) {
  return (
    <Page title={title} lead={lead}>
      <div class="row">
        <LinkButton href="/">{t("key-home")}</LinkButton>
      </div>
    </Page>
  );
}
