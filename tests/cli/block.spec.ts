import { expect, test } from "@playwright/test";
import { bait, quiz, similarQuiz } from "../browser/support/pages.ts";
import { file, unbait } from "./support.ts";

const events = [
  { action: "block", text: quiz },
  { action: "click", text: bait[4] },
].map((event) => JSON.stringify(event));
const backup = "tests/fixtures/profile-v1.json";

for (const method of ["default", "pattern", "topic", "hybrid"]) {
  test(`--method ${method} hides what is like the blocked and not the clicked`, () => {
    const result = unbait(
      ["block", "--method", method, "--history", file("history.jsonl", events.join("\n"))],
      `${similarQuiz}\n23 Cheesy Lunches That Will Make You Drool`,
    );
    const [like, unlike] = result.json();
    expect(like).toMatchObject({ text: similarQuiz, hide: true, because: quiz });
    expect(unlike).toMatchObject({ hide: false, because: null });
    expect([like.score > 0.5, unlike.score < 0.5]).toEqual([true, true]);
  });
}

test("a history is read however it was saved, and an empty one hides nothing", () => {
  const decide = (history) => unbait(["block", "--history", file("history.jsonl", history)], similarQuiz);
  expect(decide(`\ufeff${events.join("\r\n\r\n")}\r\n`).stdout).toBe(decide(events.join("\n")).stdout);
  expect(decide("").json()).toEqual([{ text: similarQuiz, score: 0, hide: false, because: null }]);
  expect(decide(`${events[0]}\n{"action": "block"`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/history.jsonl: line 2: not valid JSON/),
  });
});

test("the extension's export serves both commands", () => {
  expect(unbait(["block", "--history", backup], similarQuiz).json()[0]).toMatchObject({ hide: true, because: quiz });
  const verdicts = unbait(
    ["headlines", "--history", backup],
    `${bait[0]}\nCouncil makes a decision on the car park`,
  ).json();
  expect(verdicts.map((row) => row.clickbait)).toEqual([false, true]);
});
