import type { Schema } from "../../api/client";
import type { Language } from "../../shell/words";

export type Draft = Schema["Draft"];
export type Wording = Schema["Wording"];
export type Change = (edit: (draft: Draft) => Draft) => void;

export const FEWEST_OPTIONS = 2;
export const MOST_OPTIONS = 6;
/** The `answer` of a question whose right option is still to be chosen. */
export const UNCHOSEN = -1;

export const BLANK: Draft = {
  wordings: [{ lang: null, text: "", options: ["", "", "", ""] }],
  answer: UNCHOSEN,
};

export const unsavedName = (bank: string, question?: string | null) =>
  `question.${bank}.${question ?? "new"}`;

export const optionIndexes = (draft: Draft) => [...(draft.wordings[0]?.options.keys() ?? [])];

/** The options at these indexes, in every language at once. One past the end is a new one. */
export function withOptions(draft: Draft, indexes: number[]): Draft {
  return {
    ...draft,
    answer: draft.answer == null ? null : indexes.indexOf(draft.answer),
    wordings: draft.wordings.map((wording) => ({
      ...wording,
      options: indexes.map((index) => wording.options[index] ?? ""),
    })),
  };
}

export function withWording(draft: Draft, at: number, change: Partial<Wording>): Draft {
  const wordings = draft.wordings.map((old, index) => (index === at ? { ...old, ...change } : old));
  return { ...draft, wordings };
}

export function withTranslation(draft: Draft, lang: Language): Draft {
  const options = optionIndexes(draft).map(() => "");
  return { ...draft, wordings: [...draft.wordings, { lang, text: "", options }] };
}

const filled = (text?: string | null) => (text?.trim() ? text : null);

/** Without what was left empty. As in a spreadsheet, an untranslated option is the original's. */
export function tidied(draft: Draft): Draft {
  const used = (index: number) => draft.wordings.some(({ options }) => filled(options[index]));
  const { wordings, category, set, media, ...rest } = withOptions(
    draft,
    optionIndexes(draft).filter(used),
  );
  const original = wordings[0]?.options ?? [];
  return {
    ...rest,
    category: filled(category),
    set: filled(set),
    media: media && { ...media, description: filled(media.description) },
    wordings: wordings.map((wording) => ({
      ...wording,
      options: wording.options.map((option, index) => filled(option) ?? original[index] ?? ""),
      explanation: filled(wording.explanation),
    })),
  };
}
