package web_test

import "testing"

func TestAnEquippedBreedCanBeChosen(t *testing.T) {
	chromium := findChromium(t)
	t.Setenv(withGames, "goblins")
	rules := editedRules(t, "goblins", "economy.yaml", "price: 400\n      levels: {kind: runt}",
		"starter: true\n      levels: {kind: runt}")
	w := openWindow(startBrowser(t, chromium), t, startServer(t, t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Zoë")

	const kindsIn = `[...document.querySelectorAll(args[0])].map(({dataset}) => dataset.kind).join() === args[1]`
	await[bool](w, "the equipped breeds to be on offer", kindsIn, ".vehicles .card", "goblin,runt")
	w.set("bots", "off")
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
	chromium := findChromium(t)
	t.Setenv(withGames, "cards")
	rules := editedRules(t, "cards", "game.yaml", "default: 3m, min: 30s", "default: 5s, min: 5s")
	w := openWindow(startBrowser(t, chromium), t, startServer(t, t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Zoë")
	w.press("[data-tab=private]", "#play")
	await[bool](w, "the tie-break", `text("verdict-explanation").startsWith("Time ran out with the points level")`)

	w.press("#replay")
	await[bool](w, "the replay", `window.viewer?.battle?.scene.game === "cards"`)
}
