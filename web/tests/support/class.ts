import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { button, field, inDialog } from "./exact";
import { expect } from "./index";
import type { Server } from "./server";

export const SHEET = `question,answer,wrong1,wrong2,wrong3,category,explanation
Which planet is red?,Mars,Venus,Earth,Saturn,Planets,Its dust is rust.
Which planet has the Great Red Spot?,Jupiter,Mars,Venus,Saturn,Planets,
Which gas do plants take in?,Carbon dioxide,Helium,Neon,Argon,Plants,
Which star is nearest to us?,The Sun,,,,Stars,
`;

const GIVEN = "Asha Ben Chen Divya Emeka Farah Goro Hana Imran".split(" ");
/** Forty-five, from `Asha Rao`, `Ben Rao` and `Chen Rao`. */
export const PUPILS = ["Rao", "Ito", "Okafor", "Fernandes", "Li"].flatMap((family) =>
  GIVEN.map((given) => `${given} ${family}`),
);

/** As the guide says, ending on the class's page of pupils. */
export async function makeClass(page: Page, server: Server, names: string[]): Promise<void> {
  await page.goto(server.ownerLink);
  await page.getByRole("link", { name: "Host a room" }).click();
  await page.getByRole("link", { name: /Teaching a class/ }).click();
  await page.getByText("Paste names").click();
  const lines = names.map((name, at) => `${at + 1}. ${name}`);
  await field(page, "Pasted names").fill(["Class 7B register", ...lines].join("\n"));
  await button(page, "Read them").click();
  await page.getByRole("dialog", { name: "Name the class" }).getByRole("textbox").fill("7B");
  await inDialog(page, "Make the class").click();
  await expect(page.getByRole("heading", { name: `${names.length} pupils` })).toBeVisible();
}

export async function dropSheet(page: Page): Promise<void> {
  const file = { name: "Science.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await expect(field(page, "Science (4)")).toBeChecked();
}

/** A new browser at the narrowest screen that we promise, unless `options` say otherwise. */
export async function phoneAt(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const phone = await browser.newPage({
    viewport: { width: 320, height: 640 },
    reducedMotion: "reduce",
    ...options,
  });
  await phone.goto(url);
  return phone;
}
