import { expect, expectAccessible } from "./support";
import { phoneAt } from "./support/class";
import { field } from "./support/exact";
import { button, PLANETS, shown, test } from "./support/room";

test.skip(({ isMobile }) => isMobile, "The phones are pages of their own here.");

test("a browser that forgot its seat asks for it, and one tap gives it back", async ({
  page,
  host,
  browser,
  server,
}) => {
  await host.open({ speed: false }, { questions: PLANETS });
  await page.goto(host.consoleLink);
  const join = async () => {
    const phone = await phoneAt(browser, `${server.url}/join/${host.code}`);
    await field(phone, "Your name").fill("Ann");
    await phone.keyboard.press("Enter");
    return phone;
  };
  const first = await join();
  await expect(shown(first, "You’re in!")).toBeVisible();
  await host.stepToOpen();
  await button(first, "Mars").click();
  await expect(shown(first, "Correct")).toBeVisible();

  const second = await join();
  await expect(shown(second, "That name is taken")).toBeVisible();
  await expectAccessible(second);
  await button(second, "I am Ann").click();
  await expect(shown(second, "The host will let you in")).toBeVisible();
  await expect(shown(page, "Another phone is in that seat")).toBeVisible();
  await first.close();
  await expect(shown(page, "Another phone is in that seat")).toBeHidden();
  await second.reload();
  await expect(shown(second, "The host will let you in")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Give it back").click();
  await expect(second.locator("body")).toContainText("1,000 points");
  expect((await host.order()).roster?.total).toBe(1);
});

test("on one screen, the bar shows that someone asks for their seat", async ({
  page,
  host,
  browser,
  server,
}) => {
  await host.open({}, { questions: PLANETS });
  await host.play("Ann");
  await page.goto(host.consoleLink);
  await button(page, "One screen").click();
  const phone = await phoneAt(browser, `${server.url}/join/${host.code}`);
  await field(phone, "Your name").fill("Ann");
  await phone.keyboard.press("Enter");
  await button(phone, "I am Ann").click();
  await button(page, "Waiting: 1").click();
  await button(page, "Give it back").click();
  await expect(shown(phone, "You’re in!")).toBeVisible();
  await phone.close();
});

test("an award whose reply is lost is not offered again", async ({ page, host }) => {
  await host.open({}, { questions: PLANETS });
  await host.play("Ann");
  await host.stepToOpen();
  let awards = 0;
  await page.routeWebSocket(/socket$/, (near) => {
    const far = near.connectToServer();
    let isLost = false;
    near.onMessage((frame) => {
      isLost ||= String(frame).includes('"award"') && awards++ === 0;
      far.send(frame);
    });
    far.onMessage((frame) => {
      if (!isLost) near.send(frame);
      else if (JSON.parse(String(frame)).ack) near.close();
    });
  });
  await page.goto(host.consoleLink);
  await button(page, "More controls").click();
  await button(page, "Give or take points").click();
  await field(page, "Points").fill("5");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("Check the scores");
  await expect(button(page, "Save")).toHaveCount(0);
  expect((await host.order()).roster?.seats).toMatchObject([{ name: "Ann", score: 5 }]);
});

test("a phone whose sockets hang while the server answers loads its page again", async ({
  page,
  host,
}) => {
  await host.open({}, { questions: PLANETS });
  await page.goto(`/join/${host.code}`);
  await field(page, "Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await expect(shown(page, "You’re in!")).toBeVisible();
  const reloaded = page.waitForEvent("load", { timeout: 60_000 });
  await page.evaluate(() => {
    class Hanging {
      close() {}
    }
    Object.assign(window, { WebSocket: Hanging });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reloaded;
  await expect(shown(page, "You’re in!")).toBeVisible();
});

test("the stage says when it cannot play a clip", async ({ page, host }) => {
  const clip = Buffer.from("OggS, in a way that no browser knows").toString("base64");
  await host.open({}, { questions: [{ ...PLANETS[0], media: { id: "clip" } }], media: { clip } });
  await page.goto(`/stage/${host.code}`);
  await host.play("Ann");
  await host.stepToOpen();
  await expect(shown(page, "This browser cannot play the clip")).toBeVisible();
});

test("a slow phone on a poor network gets a small picture, and answers once", async ({
  page,
  host,
  browser,
  server,
}) => {
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (let dot = 0; dot < 20_000; dot++) {
      pen.fillStyle = `hsl(${dot * 37} 60% 50%)`;
      pen.fillRect((dot * 7919) % 1600, (dot * 104_729) % 1201, 14, 14);
    }
    return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
  });
  const questions = PLANETS.map((question) => ({ ...question, media: { id: "photo" } }));
  await host.open({ speed: false }, { questions, media: { photo } });
  const phone = await phoneAt(browser, "about:blank");
  const tools = await phone.context().newCDPSession(phone);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const slow = {
    offline: false,
    latency: 200,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  };
  await tools.send("Network.emulateNetworkConditions", slow);
  // Each frame is 200 ms late. The reply to the first answer is lost, and with it all else on that socket.
  let answers = 0;
  await phone.routeWebSocket(/socket$/, (near) => {
    const far = near.connectToServer();
    let isStalled = false;
    far.onMessage((frame) => setTimeout(() => isStalled || near.send(frame), 200));
    near.onMessage((frame) => {
      isStalled ||= String(frame).includes('"act"') && answers++ === 0;
      setTimeout(() => far.send(frame), 200);
    });
  });
  await phone.goto(`${server.url}/join/${host.code}`);
  await field(phone, "Your name").fill("Ann");
  await phone.keyboard.press("Enter");
  await expect(shown(phone, "You’re in!")).toBeVisible();
  const sent = phone.waitForResponse(/\/media\//);
  await host.stepToOpen();
  await expect(phone.locator(".media-picture")).toHaveJSProperty("naturalWidth", 720);
  expect((await (await sent).body()).length).toBeLessThan(Buffer.from(photo, "base64").length / 3);
  await button(phone, "Mars").click();
  await expect(shown(phone, "Correct")).toBeVisible();
  expect((await host.order()).standings?.players).toMatchObject([{ name: "Ann", score: 1000 }]);
});
