package client

import "testing"

func TestSocketURL(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:8080":              "ws://127.0.0.1:8080/ws",
		"http://localhost:8080/":      "ws://localhost:8080/ws",
		"https://example.com":         "wss://example.com/ws",
		"wss://example.com/game/sock": "wss://example.com/game/sock",
		"nats://127.0.0.1:4222":       "",
		"":                            "",
	} {
		if got, err := socketURL(address); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", address, got, err, want)
		}
	}
}
