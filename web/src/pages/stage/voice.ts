// What the stage's voice says, and telling the console when it has said it.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { progress, type Shown, soundOf, takesHome } from "../../room/shown";
import { useStageChannel } from "../../room/stage-channel";
import { useAtom } from "../../shell/atom";
import { foreground } from "../../shell/foreground";
import { mayPlay, muted } from "../../shell/sound";
import { language, t } from "../../shell/words";
import type { Cue } from "../../stage/cue";
import { letter, lettered } from "../../stage/letters";
import { hush, speak, unspoken } from "../../voice/speech";

/** Things to say, each with what tells it from the others of its question. Each is said once. */
type Script = [name: string, ...sentences: (string | null | undefined | false)[]][];

/** The ways take turns, so that no two questions running have the same. */
const oneOf = (turn: number, ...ways: string[]) => ways[turn % ways.length];

function verdict({ scene, reveal, climb }: Shown, contest: Schema["Contest"], cue: Cue): Script[0] {
  const { name, prize, locked } = contest;
  const turn = scene.question;
  if (typeof locked !== "number" || reveal?.void || cue.mood === "calm")
    return ["verdict", cue.headline, ...cue.lines];
  if (cue.mood === "wrong") {
    const sorry = oneOf(turn, t("voice-wrong-1", { name }), t("voice-wrong-2"), t("voice-wrong-3"));
    return ["verdict", sorry, reveal?.said, reveal?.explanation];
  }
  const praise = oneOf(
    turn,
    t("voice-right-1"),
    t("voice-right-2", { name }),
    t("voice-right-3"),
    t("voice-right-4"),
  );
  const won = oneOf(
    turn,
    t("voice-won-1", { prize }),
    t("voice-won-2", { prize }),
    t("voice-won-3", { prize }),
  );
  return [
    "verdict",
    praise,
    won,
    cue.mood === "triumph" && climb?.remarks.at(-1),
    reveal?.explanation,
  ];
}

function asking(view: Shown, cue: Cue): Script {
  const { scene, question, contest, climb, round, buzzes } = view;
  if (buzzes?.answering) return [[`buzz ${buzzes.answering}`, buzzes.answering]];
  // A question that appears a letter at a time is not there to be read, and a word calls itself.
  if (!question || question.call || round?.buzzing === "letters") return [];
  const turn = scene.question;
  const named = (option: number) => `${letter(option)}, ${question.options[option]}`;
  if (typeof contest?.locked === "number") {
    const option = named(contest.locked);
    return [
      [
        `locked ${option}`,
        oneOf(turn, t("voice-locked-1", { option }), t("voice-locked-2", { option })),
      ],
    ];
  }
  if (typeof climb?.leaning === "number") {
    const option = named(climb.leaning);
    const ask = oneOf(
      turn,
      t("voice-lock-1", { option }),
      t("voice-lock-2", { option }),
      t("voice-lock-3", { option }),
    );
    return [[`leaning ${option}`, ask]];
  }
  if (contest?.waiting || contest?.aids.length || contest?.result) {
    const helped: Script[0] = [`aid ${cue.lines.join()}`, cue.headline, ...cue.lines];
    if (contest.aids.at(-1)?.type !== "flip") return [helped];
  }
  const script: Script = [["question", climb?.stakes ?? progress(view), question.text]];
  return question.options.length ? [...script, ["options", ...lettered(question.options)]] : script;
}

function scriptFor(view: Shown, cue: Cue): Script {
  const { room, scene, round, contest, reveal, standings } = view;
  const [first, second] = standings.teams.length ? standings.teams : standings.players;
  const leader = first && first.score > 0 && second?.rank !== 1 ? first.name : undefined;
  if (room.ended || scene.paused) return [];
  switch (scene.phase) {
    case "title":
      return [[`title ${round?.heading}`, round?.heading, round?.title, ...(round?.rules ?? [])]];
    case "slide":
      return [[`slide ${round?.slide?.text}`, round?.slide?.text]];
    case "intro": {
      const name = contest?.name ?? "";
      return [
        [
          `intro ${name}`,
          oneOf(scene.question, t("voice-welcome-1", { name }), t("voice-welcome-2", { name })),
        ],
      ];
    }
    case "reading":
    case "options":
    case "open":
      return asking(view, cue);
    case "revealed":
      if (contest) return [verdict(view, contest, cue)];
      return [
        [
          "verdict",
          ...cue.lines,
          reveal?.best[0] && t("voice-fastest", { name: reveal.best[0].name }),
        ],
      ];
    case "cheque":
      return contest ? [["cheque", takesHome(contest)]] : [];
    case "standings":
      return leader
        ? [
            [
              "leader",
              oneOf(
                scene.question,
                t("voice-leads-1", { name: leader }),
                t("voice-leads-2", { name: leader }),
              ),
            ],
          ]
        : [];
    case "podium":
      return [["winner", leader ? t("voice-winner", { name: leader }) : t("web-room-thanks")]];
    default:
      return [];
  }
}

export function useVoice(view: Shown, cue: Cue): void {
  const { room, scene } = view;
  const [isMuted, isAllowed, { speech, clip }] = [
    useAtom(muted),
    useAtom(mayPlay),
    useAtom(foreground),
  ];
  const isOn = soundOf(room).voice && !isMuted && isAllowed;
  const [spokenAt, setSpokenAt] = useState<number>();
  const { current: last } = useRef({ names: new Set<string>(), prompt: 0 });
  const post = useStageChannel(room.code);
  const script = isOn ? scriptFor(view, cue) : [];
  const names = script.map(([name]) => `${language.value} ${scene.question} ${name}`);
  last.prompt = scene.prompt;
  useEffect(() => {
    const fresh = script.filter((_, at) => !last.names.has(names[at] ?? ""));
    // A lifeline or a change of mind must not bring the whole question round again.
    const kept = [...last.names].filter(
      (name) =>
        name.startsWith(`${language.value} ${scene.question} `) && /(question|options)$/.test(name),
    );
    last.names = new Set([...kept, ...names]);
    if (!script.length) hush();
    if (!fresh.length) return;
    const sentences = fresh.flatMap(([, ...said]) => said.filter((one): one is string => !!one));
    speak(sentences).then((hasSpoken) => hasSpoken && setSpokenAt(last.prompt));
  }, [names.join()]);
  useEffect(() => {
    unspoken.set(undefined);
    return hush;
  }, [isOn, language.value]);
  useEffect(() => {
    const isBusy = foreground.value.speech || foreground.value.clip;
    post({
      prompt: scene.prompt,
      state: isBusy ? "busy" : spokenAt === scene.prompt ? "spoken" : "silent",
    });
  }, [scene.prompt, speech, clip, spokenAt]);
}
