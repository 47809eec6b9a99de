import { expect, type Page } from "@playwright/test";
import type { Server } from "./server";

/** Signs in as the owner, and imports a bank of sums, whose answers a test can work out. */
export async function importSums(page: Page, server: Server, count = 30): Promise<string> {
  const token = server.ownerLink.split("=")[1];
  await expect(await page.request.post("/api/v1/sessions/owner", { data: { token } })).toBeOK();
  const rows = Array.from({ length: count }, (_, index) => {
    const n = 10 + index;
    return `What is ${n} + ${n}?,${2 * n},${2 * n + 1},${2 * n + 2},${2 * n + 3},A,Twice ${n}.`;
  });
  const reply = await page.request.post("/api/v1/banks/import?name=Sums", {
    headers: { "content-type": "application/octet-stream" },
    data: Buffer.from(["question,A,B,C,D,answer,explanation", ...rows].join("\n")),
  });
  await expect(reply).toBeOK();
  return (await reply.json()).bank.id;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const questionText = (page: Page) => page.locator(".question-plate h2");

export async function startQuiz(page: Page, bank: string, clock = "No clock"): Promise<void> {
  const { name } = await (await page.request.get(`/api/v1/banks/${bank}`)).json();
  await page.goto("/quiz");
  await page.getByRole("checkbox", { name, exact: true }).check();
  await page.getByRole("radio", { name: clock, exact: true }).check();
  await button(page, "Start").click();
  await expectQuestion(page, 1);
}

export async function expectQuestion(page: Page, number: number): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`Question ${number} of`);
}

/** The right option of the sum on the stage, or one that is `off` from it. */
export async function option(page: Page, off = 0) {
  const n = Number((await questionText(page).innerText()).match(/\d+/)?.[0]);
  return page.locator(".option").filter({ has: page.getByText(`${2 * n + off}`, { exact: true }) });
}

/** Locks an option in, and skips the wait. */
export async function answer(page: Page, off = 0): Promise<void> {
  await (await option(page, off)).click();
  await button(page, /^Lock in/).click();
  await page.keyboard.press("Escape");
}

/** Answers questions `from` to `to` rightly, and goes on to the next. */
export async function climb(page: Page, from: number, to: number): Promise<void> {
  for (let number = from; number <= to; number++) {
    await answer(page);
    await button(page, "Next question").click();
    await expectQuestion(page, number + 1);
  }
}
