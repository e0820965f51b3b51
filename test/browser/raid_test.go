//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestARaidShowsWhatIsBroughtCarriedAndKept(t *testing.T) {
	t.Parallel()
	// The player starts in a landing zone, with nobody to stop them.
	rules := editedRules(t, "tanks", "raid.yaml", "{radius: 90, wait: 8s}", "{radius: 1024, wait: 30s}")
	editRuleFile(t, rules, "raid.yaml", "spare_objects: 60", "parameters: {bots: {default: off}}")
	data := t.TempDir()
	url := startServer(t, data, "--rules="+rules).url
	w := openWindow(startBrowser(t), t, url)
	w.enterAsGuest("Zoë")
	w.press("[data-mode=raid]")
	await[bool](w, "an empty stake", `/you own none/.test(text("stake"))`)
	runCommand(t, data, "admin", "account", "grant", w.playerID(), "5", "--item=repair_kit", "--op=kits")
	await[bool](w, "the stake", `/at stake.*Repair kit × 3.*You lose all/is.test(text("stake"))`)
	w.screenshot("raid-hub")

	w.do(chromedp.EmulateViewport(390, 780))
	w.press("#play")
	await[bool](w, "three kits", `/Repair kit\s+3/.test(text("carried"))`)
	await[bool](w, "four scores that fit", `document.getElementById("scores").getBoundingClientRect().left > 0`)
	w.screenshot("raid-battle-narrow")
	w.press(`#carried [aria-label="Drop Repair kit"]`)
	const twoKits = `/Repair kit\s+2.*Extracting in/s.test(text("carried"))`
	await[bool](w, "two kits", twoKits)
	w.do(chromedp.Reload())
	await[bool](w, "two kits after a reload", twoKits)

	await[bool](w, "the result",
		`text("verdict") === "VICTORY" && /Repair kit × 2.*repair kit × 3/s.test(text("reward"))`)
	w.screenshot("raid-result-narrow")
}
