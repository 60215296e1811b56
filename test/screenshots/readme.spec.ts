// `pnpm screenshots` makes the pictures in docs/images, from the real portal with sample data.
import { expect, test } from "../browser/support/fixtures";
import { seedMind, seedRevision } from "../browser/support/seed";

test("the README's pictures", async ({ page, mind, shop }) => {
  const { loops, cases } = await seedMind(mind, shop);
  const shoot = async (name, path, landmark) => {
    await mind.open(page, path);
    await expect(page.getByText(landmark).first()).toBeVisible();
    await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
    await page.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
  };
  await shoot("inbox", "/", "Release checklist");

  const refunds = {
    action: "refunds.create",
    where: [{ arg: "amount", at_most: 50 }],
    limits: [{ total: 500, of: "amount", per: "1d" }],
  };
  await mind.owner.call("put_mandate", { loop_id: loops.refunding.loop_id, allow: [refunds] });
  const revision = await seedRevision(mind, loops.refunding, cases);
  await mind.act("loop_replay", revision);
  await shoot("revision", `/loops/${revision.loop_id}`, "Refused by hand");

  await page.emulateMedia({ colorScheme: "dark" });
  await shoot("loop", `/loops/${loops.refunding.loop_id}`, "Runs");
});
