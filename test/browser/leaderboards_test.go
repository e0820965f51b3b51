//go:build long

package browser_test

import (
	"testing"
)

func TestAPlayerSeesTheirScoreAndTakesItWithThemWhenTheyDeleteTheAccount(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	w := openWindow(startBrowser(t), t, startServer(t, data).url)
	w.enterAsGuest("Ann")
	runCommand(t, data, "admin", "leaderboard", "submit",
		"tanks", "fastest_first_blood", w.playerID(), "59007", "--op=a")
	w.press("[data-tab=leaderboard]", `[data-tab="board:fastest_first_blood"]`)
	await[bool](w, "the score", `text("page").includes("You are number 1 of 1, with 0:59.007.")`)

	w.press("[data-tab=account]")
	w.fill("#link input[type=password]", "correct horse\r")
	w.awaitMethods("password")
	w.press("#delete-account")
	w.fill("#confirm-deletion input[name=name]", "Ann")
	w.fill("#confirm-deletion input[type=password]", "correct\r")
	await[bool](w, "the wrong password to be refused", `text("question").includes("password is wrong")`)
	w.fill("#confirm-deletion input[type=password]", " horse\r")
	await[bool](w, "word of the deletion", `document.body.innerText.includes("Your account is deleted.")`)

	w.enterAsGuest("Bob")
	w.press("[data-tab=leaderboard]", `[data-tab="board:fastest_first_blood"]`)
	await[bool](w, "an empty leaderboard", `text("page").includes("Nobody has a score.")`)
}
