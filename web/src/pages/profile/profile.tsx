import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { useProfile } from "../../api/profile";
import { gameName } from "../../game/names";
import { formatDate, t } from "../../shell/words";
import { LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Bars, Ratings, Trend } from "../../ui/charts";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Table } from "../../ui/table";
import { History } from "./history";
import "./profile.css";

export default function Profile() {
  const me = useProfile();
  if (!me) {
    return (
      <Page title={t("web-nav-profile")} lead={t("web-profile-nobody")}>
        <div class="row">
          <LinkButton tone="primary" href="/">
            {t("web-nav-play")}
          </LinkButton>
          <LinkButton href="/account?next=/profile">{t("web-nav-sign-in")}</LinkButton>
        </div>
      </Page>
    );
  }
  return (
    <Page
      wide
      title={me.name}
      lead={me.expires_at ? t("web-profile-guest", { date: formatDate(me.expires_at) }) : undefined}
    >
      <Statistics account={me.account} />
    </Page>
  );
}

function Statistics({ account }: { account: boolean }) {
  const { data: stats, error } = useGet(() => api.GET("/api/v1/profiles/me/stats"));
  if (!stats) return <Pending error={error} />;
  const answered = stats.overall.answered > 0;
  const figures = [
    [t("web-profile-played"), stats.games.reduce((sum, game) => sum + game.played, 0)],
    [t("column-accuracy"), answered ? `${stats.overall.percent}%` : "–"],
    [t("web-profile-streak"), stats.streak],
    [t("web-profile-due"), stats.practice_due],
  ] as const;
  return (
    <>
      <dl class="profile-figures">
        {figures.map(([label, figure]) => (
          <div key={label} class="card">
            <dt class="muted">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {stats.practice_due > 0 && (
          <LinkButton tone="primary" href="/practice">
            {t("web-profile-practise")}
          </LinkButton>
        )}
        {!account && <LinkButton href="/account?next=/profile">{t("web-account-make")}</LinkButton>}
        <LinkButton href="/account">{t("web-profile-settings")}</LinkButton>
      </div>
      <div class="profile-cards">
        <Games games={stats.games} />
        <Card title={t("web-profile-trend")}>
          {answered ? (
            <Trend games={stats.trend} />
          ) : (
            <p class="muted">{t("web-profile-no-answers")}</p>
          )}
          {stats.direction && <p>{stats.direction}</p>}
        </Card>
        {stats.overall.rating && (
          <Card title={t("stats-ratings")}>
            <p class="muted">{t("web-profile-ratings")}</p>
            <Ratings rows={[{ ...stats.overall, label: t("setup-all-categories") }]} />
            <Ratings rows={stats.categories} />
            <div class="row">
              <LinkButton href="/run">{t("game-run")}</LinkButton>
            </div>
          </Card>
        )}
        {stats.tiers.length > 0 && (
          <Card title={t("web-profile-by-tier")}>
            <Bars
              rows={stats.tiers.map((row) => ({
                ...row,
                label: t("web-profile-tier", { tier: row.label }),
              }))}
            />
          </Card>
        )}
        {stats.categories.length > 0 && (
          <Card title={t("web-profile-by-category")}>
            <Bars rows={stats.categories} />
          </Card>
        )}
      </div>
      <History />
    </>
  );
}

function Games({ games }: { games: Schema["Stats"]["games"] }) {
  return (
    <Card title={t("web-profile-games")}>
      <Table label={t("web-profile-games")}>
        <thead>
          <tr>
            <th scope="col">{t("column-game")}</th>
            <th scope="col" class="figure">
              {t("column-played")}
            </th>
            <th scope="col" class="figure">
              {t("column-best")}
            </th>
          </tr>
        </thead>
        <tbody>
          {games.map(({ game, played, best }) => (
            <tr key={game}>
              <th scope="row">{gameName(game)}</th>
              <td class="figure">{played}</td>
              <td class="figure">{best ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
