package chat

import (
	"context"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
)

// A Line is what a player is about to say.
type Line struct {
	From    player.Caller
	Channel string
	// To is the id of the player who is whispered to, or "".
	To   string
	Text string
}

// A Check, such as a studio's hook, returns the text to send in place of a line's. That is "" to drop
// the line without telling its sender. After any error, nothing is sent. A Check may block, but one that
// waits for storage stops all chat while storage is down.
type Check func(context.Context, Line) (text string, err error)

// Checks run in order, each on the text that the one before returned. A nil Check passes every line.
type Checks []Check

// Apply returns the text to send, or "". It holds amended text to the same rules as a player's.
func (c Checks) Apply(ctx context.Context, line Line) (string, error) {
	for _, check := range c {
		if check == nil || line.Text == "" {
			continue
		}
		text, err := check(ctx, line)
		if err != nil {
			return "", err
		}
		line.Text = sanitize(text)
		if utf8.RuneCountInString(line.Text) > protocol.MaxChatLength {
			return "", fmt.Errorf("a hook such as BeforeChat made a line of over %d characters", protocol.MaxChatLength)
		}
	}
	return line.Text, nil
}

// Clean returns a player's text in the form in which it is shown, or rejects it as empty or too long.
func Clean(text string) (string, error) {
	text = sanitize(text)
	if text == "" || utf8.RuneCountInString(text) > protocol.MaxChatLength {
		return "", protocol.Error{
			Code:    protocol.ErrorBadRequest,
			Message: fmt.Sprintf("a line has 1 to %d characters", protocol.MaxChatLength),
		}
	}
	return text, nil
}

// sanitize drops the characters that could control a terminal or reorder the surrounding text.
// It keeps joiners, which some scripts and emoji need.
func sanitize(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}
