import { useRef } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { useProfile } from "../../api/profile";
import { Qr } from "../../room/qr";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { CopyButton } from "../../ui/copy-button";

const REACHES = ["computer", "network", "anywhere"] as const;

/** From where an address can be opened. */
function reach({ hostname: name }: URL): (typeof REACHES)[number] {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(name)) return "computer";
  const isPrivate =
    /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$|^\[f[cde]/.test(
      name,
    );
  const isLocalName = /^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/.test(name);
  return isPrivate || isLocalName ? "network" : "anywhere";
}

/** The pupils' link, and from where it works. */
export function PupilLink({
  of: { url, code, listing },
  onChange,
}: {
  of: Schema["Homework"];
  onChange: () => void;
}) {
  const shown = useRef<HTMLAnchorElement>(null);
  const isOwner = useProfile()?.owner;
  // Behind a proxy, the teacher's own address is better than any that the server knows.
  const [told, own] = [new URL(url), new URL(`/work/${code}`, location.href)];
  const link = REACHES.indexOf(reach(own)) > REACHES.indexOf(reach(told)) ? own : told;
  const letIn = async () => {
    await request(() =>
      api.POST("/api/v1/homework/{id}/network", { params: { path: { id: listing.id } } }),
    );
    onChange();
  };
  const said = {
    computer: t("web-homework-reach-computer"),
    network: t("web-homework-reach-network"),
    anywhere: t("web-homework-reach-anywhere"),
  };
  return (
    <Card title={t("web-homework-link")}>
      <div class="homework-link">
        <Qr text={link.href} label={t("web-homework-link")} />
        <div class="stack">
          <a ref={shown} href={link.href} target="_blank" rel="noopener">
            {link.href}
          </a>
          <p class="homework-reach" data-reach={reach(link)}>
            {said[reach(link)]}
          </p>
          <div class="row">
            {reach(link) === "computer" && isOwner && (
              <Button onClick={letIn}>{t("web-homework-let-in")}</Button>
            )}
            <CopyButton label={t("web-homework-copy")} from={shown} />
          </div>
        </div>
      </div>
    </Card>
  );
}
