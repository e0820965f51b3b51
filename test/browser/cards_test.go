//go:build long

package browser_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// duelNames are what an expression about a duel may use, beside pageNames.
const duelNames = `
	const deck = battle?.view.having("deck.energy")[0];
	const hand = [...document.querySelectorAll(".hand button")];`

func awaitInDuel[T any](w window, what, expression string, args ...any) T {
	w.t.Helper()
	return await[T](w, what, "(() => {"+duelNames+"return ("+expression+")})()", args...)
}

// onField returns a point of the window in the upper lane, by its share of the width. One's own ground is on the left.
func onField(w window, across float64) point {
	w.t.Helper()
	return await[point](w, "the window's size", `{X: innerWidth * args[0], Y: innerHeight * 0.3}`, across)
}

// heldCard is a card in the hand, whose place counts from 1.
type heldCard struct {
	Place int
	Kind  string
}

// awaitAffordableCard waits for a card that brings fighters and can be paid for, and starts to watch for their coming.
func awaitAffordableCard(w window) heldCard {
	w.t.Helper()
	return awaitInDuel[heldCard](w, "a fighter's card that can be paid for", `((place) => {
		if (place < 0) return false;
		window.spawned = undefined;
		battle.view.on("create", (piece) => {
			if (piece.seat === battle.seat && piece.has("body.x")) window.spawned ??= {piece, y: piece.get("body.y")};
		});
		return {Place: place + 1, Kind: hand[place].dataset.card};
	})(hand.findIndex(({dataset: {card}}) => battle.catalog[card]?.body &&
		battle.catalog[card].card.cost <= deck.get("deck.energy")))`)
}

// ahead is the sign of the map's y in which the player's fighters march.
const ahead = `(battle.team === 0 ? -1 : 1)`

// expectPlayed checks that the card's fighters came on the player's own half, and that another card took its place.
func expectPlayed(w window, card heldCard) {
	w.t.Helper()
	awaitInDuel[bool](w, card.Kind+" to be played", `window.spawned?.piece.kind.name === args[0] &&
		hand[args[1] - 1].dataset.card !== args[0] && (spawned.y - battle.terrain.height / 2) * `+ahead+` < 0`,
		card.Kind, card.Place)
}

func expectPlayError(w window, why string) {
	w.t.Helper()
	await[bool](w, "the error "+why, `document.querySelector(".tray [role=alert]").innerText === args[0]`, why)
}

func TestTwoPlayersBuildADeckAndDuelWithCards(t *testing.T) {
	t.Parallel()
	// Bo does not defend, and with a lucky hand Zoë fells a stock bunker in 22 s, before he can surrender.
	rules := editedRules(t, "cards", "arena.yaml", "points: 2600", "points: 1000000")
	url := startServerWith(t, "tanks,cards", t.TempDir(), "--rules="+rules).url + "/?game=cards"
	browser := startBrowser(t)
	zoe := openWindow(browser, t, url)
	zoe.enterAsGuest("Zoë")

	zoe.press("[data-tab=bank]", "#claim")
	await[bool](zoe, "the daily grant", `text("balance") === "300"`)
	zoe.press("[data-tab=shop]", "[data-item=rabble] .buy")
	await[bool](zoe, "the card to be paid for", `text("balance") === "150"`)
	zoe.press("[data-tab=headquarters]", "[data-item=rabble] .upgrade")
	await[bool](zoe, "the upgrade, and a deck with no room",
		`text("balance") === "50" && text("page").includes("Deck · 8 of 8") &&
		document.querySelector("[data-item=rabble] .equip").disabled`)
	zoe.press("#loadout [data-item=giant] .remove", "[data-item=rabble] .equip")
	await[bool](zoe, "the new deck, and what it costs", `fogline.profile.careers.cards.loadout.includes("rabble") &&
		text("page").includes("3.1 energy") &&
			document.querySelector("#loadout [aria-label^='Rabble, level 2']") !== null`)

	bo := openWindow(browser, t, url)
	bo.enterAsGuest("Bo")
	zoe.press("#people .invite")
	bo.press("#standing .accept")

	// Each plays from another end of the map, and both see their own on the left.
	for _, w := range []window{zoe, bo} {
		awaitInDuel[bool](w, "one hand of four, the next card, and six structures",
			`battle?.scene.mode === "ranked" && deck && hand.length === 4 &&
			hand.every(({dataset}) =>
				fogline.profile.careers.cards.loadout.includes(dataset.card?.replace(/_2$/, ""))) &&
			hand.every((card, i) => card.dataset.card === battle.kinds[deck.get("deck.cards." + i)]?.name) &&
			document.querySelector(".upcoming").dataset.card === battle.kinds[deck.get("deck.cards.4")].name &&
			battle.view.having("deck.front").length === 2 && battle.view.having("deck.cards.0").length === 1 &&
			battle.view.having("health.points").length >= 6`)
		await[bool](w, "the field to be painted",
			`new Set(field.getContext("2d").getImageData(0, field.height >> 1, field.width, 1).data).size > 32`)
		own := onField(w, 0.42)
		theirs := onField(w, 0.62)
		card := awaitAffordableCard(w)
		w.tap(fmt.Sprint("Digit", card.Place))
		w.do(chromedp.MouseClickXY(1, own.Y))
		expectPlayError(w, "That is off the field")
		w.do(chromedp.MouseClickXY(theirs.X, theirs.Y))
		expectPlayError(w, "You can only play that on your own ground")
		w.do(chromedp.MouseClickXY(own.X, own.Y))
		expectPlayed(w, card)
		// Only the first fighter has the field to itself. A later one may stand and fight, and die where it came.
		if w == zoe {
			await[bool](w, card.Kind+" to march", `(spawned.piece.get("body.y") - spawned.y) * `+ahead+` > 10`)
		}
	}

	// The upgraded card is among the first five, or follows after three more plays.
	const shown = `document.querySelector(".tray [data-card=rabble_2]") !== null`
	for dragged := false; !dragged ||
		await[string](zoe, "a look at the tray", `String(`+shown+`)`) != "true"; dragged = true {
		card := awaitAffordableCard(zoe)
		from := zoe.find(fmt.Sprintf(".hand :nth-child(%d of button)", card.Place))
		to := onField(zoe, 0.42)
		zoe.do(chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft),
			chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonLeft),
			chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonLeft))
		expectPlayed(zoe, card)
	}

	held := awaitInDuel[string](bo, "the hand", `hand.map(({dataset}) => dataset.card).join()`)
	bo.do(chromedp.Reload())
	awaitInDuel[bool](bo, "the same hand after a reload", `hand.map(({dataset}) => dataset.card).join() === args[0]`,
		held)
	bo.press("#surrender", "#question .danger")
	await[bool](zoe, "a victory and the new rating",
		`text("verdict") === "VICTORY" && /new rating\s+1516/i.test(text("reward"))`)

	zoe.press("#change", "[data-tab=arena]", "[data-quest=first_hand] button")
	awaitInDuel[bool](zoe, "a quest, in which a bot plays a card",
		`battle?.scene.parameters.deck === "recruits" && hand.length === 4 &&
		battle.view.having("body.x").some(({seat}) => seat >= 0 && seat !== battle.seat)`)
}
