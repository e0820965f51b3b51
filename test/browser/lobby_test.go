//go:build long

package browser_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
)

func TestAnEquippedBreedCanBeChosen(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "goblins", "economy.yaml", "price: 400\n      levels: {kind: runt}",
		"starter: true\n      levels: {kind: runt}")
	w := openWindow(startBrowser(t), t, startServerWith(t, "goblins", t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Zoë")

	const kindsIn = `[...document.querySelectorAll(args[0])].map(({dataset}) => dataset.kind).join() === args[1]`
	await[bool](w, "the equipped breeds to be on offer", kindsIn, ".vehicles .card", "goblin,runt")
	w.setParameter("bots", "off")
	w.press(".vehicles [data-kind=runt]")
	w.press("#play")
	await[bool](w, "a runt", `own?.kind.name === "runt"`)

	await[bool](w, "the same breeds in battle", kindsIn, ".breeds .card", "goblin,runt")
	w.tap("KeyB")
	await[bool](w, "B to choose the other", kindsIn, ".breeds [aria-pressed=true]", "goblin")
	w.press(".breeds [data-kind=runt]")
	await[bool](w, "a click to choose too", kindsIn, ".breeds [aria-pressed=true]", "runt")
}

func TestAPrivateBattleExplainsItsTieBreakAndLeadsToItsReplay(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "cards", "game.yaml", "default: 3m, min: 30s", "default: 5s, min: 5s")
	w := openWindow(startBrowser(t), t, startServerWith(t, "cards", t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Zoë")
	w.press("[data-tab=private]", "#play")
	await[bool](w, "the tie-break", `text("verdict-explanation").startsWith("Time ran out with the points level")`)

	w.press("#replay")
	await[bool](w, "the replay", `window.viewer?.battle?.scene.game === "cards"`)

	replay := await[string](w, "the battle's id", `viewer.battle.id`)
	w.press("#leave", "[data-tab=history]")
	await[bool](w, "the history to link to it too", `/\(private\)/.test(text("page")) &&
		document.querySelector("#page .watch")?.hash === "#replay=" + args[0]`, replay)
}

func TestAQuestPaysThePriceOfAPrizeThatIsOwned(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "goblins", "economy.yaml", "bank: {daily: 100}", `  wait:
      {title: Sit it out, mode: blink, win: false, reward: 30, item: runt}
  bank: {daily: 400}`)
	const blink = `
modes:
  blink: {hidden: true, free_for_all: true, seats: 2, map: pit, match: blink_match, team: team, seat: seat}
kinds:
  blink_match: {extends: match, match: {time_limit: 3s}}
`
	testutil.Check(t, os.WriteFile(filepath.Join(rules, "blink.yaml"), []byte(blink), 0o600))
	w := openWindow(startBrowser(t), t, startServerWith(t, "goblins", t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Zoë")
	const promises = `document.querySelector("[data-quest=wait] footer")?.innerText.startsWith(args[0])`
	w.press("[data-tab=arena]")
	await[bool](w, "the prize to be promised", promises, "30 and Runt")

	w.press("[data-tab=bank]", "#claim", "[data-tab=shop]", "[data-item=runt] .buy")
	await[bool](w, "the runt to be bought", `fogline.profile.careers.goblins.items.runt === 1`)
	w.press("[data-tab=arena]")
	await[bool](w, "its price to be promised", promises, "430 with the price of Runt")
	w.press("[data-quest=wait] button")
	await[bool](w, "that to be paid", `/earned\s+430.*owned prize 400/is.test(text("reward"))`)
	await[bool](w, "the quest's title", `/completed\s+sit it out/i.test(text("reward"))`)
	w.press("#change", "[data-tab=bank]")
	await[bool](w, "the ledger to name the quest", `/Quest: Sit it out\s+\+430/.test(text("page"))`)
}
