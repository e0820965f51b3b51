package chat

import (
	"context"
	"fmt"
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

// A Check is a studio's hook. It returns the text to send in place of the line's, which is "" to drop
// the line without telling its sender. After any error, nothing is sent.
type Check func(context.Context, Line) (text string, err error)

// apply holds the amended text to the same rules as a player's. A nil Check passes every line.
func (c Check) apply(ctx context.Context, line Line) (string, error) {
	if c == nil {
		return line.Text, nil
	}
	text, err := c(ctx, line)
	if err != nil {
		return "", err
	}
	text = sanitize(text)
	if utf8.RuneCountInString(text) > protocol.MaxChatLength {
		return "", fmt.Errorf("BeforeChat made a line of over %d characters", protocol.MaxChatLength)
	}
	return text, nil
}
