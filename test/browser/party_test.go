//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

func TestThreeFriendsOnTwoGatewaysPlayInOneTeam(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	folder := editedRules(t, "tanks", "game.yaml", "absence: {grace: 45s}\n    ranked: {}",
		"absence: {grace: 45s}\n    ranked: {wait: 1s, pass: 1s, bots_after: 1s, ready: 2m,\n"+
			"      tags: {region: {title: Region, choices: [europe, asia]}}}")
	editRuleFile(t, folder, "raid.yaml", "seats: 8", "seats: 12")
	rules := "--rules=" + folder
	first := startServer(t, data, rules)
	second := startServer(t, data, rules, "--join="+testutil.Must(datadir.Address(data)))
	ann := openWindow(startBrowser(t, chromedp.WindowSize(1280, 800)), t, first.url)
	bob := openWindow(startBrowser(t), t, second.url)
	ann.enterAsGuest("Ann")
	bob.enterAsGuest("<i>Bob</i>")
	bob.do(chromedp.EmulateViewport(390, 800))

	ann.press("#people .party-invite")
	await[bool](bob, "the invitation", `text("party-questions").includes("Ann invites you to a party")`)
	bob.screenshot("invited")
	bob.press("#party-questions .party-accept")
	ann.press("#party .party-link")
	link := await[string](ann, "the link", `document.querySelector("#question input")?.value`)
	ann.screenshot("link")
	ann.press("#question .actions :last-child")
	cyd := openWindow(startBrowser(t), t, link)
	cyd.enterAsGuest("Cyd")
	bob.do(chromedp.Reload())
	friends := []window{ann, bob, cyd}
	for _, w := range friends {
		await[bool](w, "all three, named as text", `/3 of 8.*Ann.*<i>Bob<\/i>.*Cyd/is.test(text("party"))`)
	}
	bob.find("#party .party-leave")
	bob.screenshot("member")

	rowOf := func(w window) string { return `#party [data-member="` + w.playerID() + `"] ` }
	ann.press(rowOf(bob) + ".party-promote")
	bob.find(rowOf(cyd) + ".party-remove")
	bob.screenshot("promoted")
	bob.press(rowOf(cyd) + ".party-remove")
	await[bool](cyd, "to be out", `!text("party").includes("Ann")`)
	cyd.execute(`location.href = args[0]`, link)
	await[bool](cyd, "the old link to fail", `text("announcements").includes("ask for a new link")`)
	bob.press("#people .party-invite")
	cyd.press("#party-questions .party-accept")
	bob.find(rowOf(cyd) + ".party-remove")
	bob.press(rowOf(ann) + ".party-promote")
	ann.find("#party .party-link")

	ann.press("[data-mode=raid]", "#play")
	await[bool](ann, "the refusal", `text("problem-detail").includes("must agree")`)
	bob.press("#party-questions .party-agree")
	await[bool](ann, "Bob's agreement", `text("party-questions").includes("2 of 3 have agreed")`)
	ann.screenshot("proposal")
	cyd.press("#party-questions .party-refuse")
	await[bool](ann, "Cyd's refusal", `text("announcements").includes("Not everybody has agreed")`)
	ann.press("#remedies :last-child", "[data-tab=ranked]", "#play")
	await[bool](ann, "a duel to be refused", `text("announcements").includes("party of 3 is too big")`)

	ann.press("[data-mode=skirmish]")
	ann.setParameter("region", "asia")
	ann.screenshot("leader")
	ann.press("#play")
	ann.press("#standing .ready")
	bob.do(chromedp.Reload())
	await[bool](bob, "the ready check to be back", `text("standing").includes("1 of 3 have accepted")`)
	bob.screenshot("ready")
	for _, w := range friends {
		w.execute(`fogline.on("battle", ({id, team}) => { window.place = id + "/" + team })`)
	}
	bob.press("#standing .ready")
	cyd.press("#standing .ready")
	leaders := await[string](ann, "a battle", `window.place`)
	for _, w := range friends[1:] {
		if own := await[string](w, "a battle", `window.place`); own != leaders {
			t.Errorf("seated in %s, and the leader in %s", own, leaders)
		}
	}
}
