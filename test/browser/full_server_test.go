//go:build long

package browser_test

import (
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
)

func TestAFullServerTellsThePlayerSo(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir(), "--max-players=1").url
	first, err := client.Dial(t.Context(), url, client.Options{})
	testutil.Check(t, err)
	defer first.Close()
	w := openWindow(startBrowser(t), t, url)
	w.fill("#name", "Zoë")
	w.press("#guest button")
	await[bool](w, "the reason", `document.body.innerText.includes("The server is full")`)
}
