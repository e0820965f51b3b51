package cli

import (
	"context"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type adminInboxCmd struct {
	List inboxListCmd `cmd:"" help:"List a player's notices, newest first."`
	Send inboxSendCmd `cmd:"" help:"Send a player a notice, and perhaps a gift, once for each --op."`
}

type inboxListCmd struct {
	lists[protocol.Notice]
	accountArg
}

var noticeTable = display.Table[protocol.Notice]{
	Heading: "ID ARRIVED READ KIND TITLE",
	Cells: func(n protocol.Notice) []any {
		arrived := time.Unix(n.Time, 0).UTC().Format(time.RFC3339)
		return []any{n.ID, arrived, display.OnlyIf(n.Read, "yes"), n.Kind, n.Title}
	},
}

func (cmd *inboxListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	inbox, err := service.Inbox(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return cmd.list(out, noticeTable, inbox.Notices)
}

type inboxSendCmd struct {
	prints[operator.SentNotice]
	accountArg
	Title    string           `arg:"" help:"The notice's title, of up to 80 characters."`
	Text     string           `arg:"" optional:"" help:"Its text, of up to 1,000 characters."`
	Op       string           `required:"" placeholder:"KEY" help:"Idempotency key of up to 200 bytes. Repeating a notice under the same key changes nothing."`
	Kind     string           `placeholder:"WORD" help:"A word by which a client can tell notices apart."`
	Payload  string           `placeholder:"JSON" help:"The notice's data, for the game's client."`
	Currency map[string]int64 `placeholder:"NAME=N" help:"A currency to give with it. Repeat the flag for more."`
	Item     map[string]int64 `placeholder:"NAME=N" help:"An item to give with it. Repeat the flag for more."`
	Game     string           `help:"The game of the items. Default: the first that has them."`
	Partial  bool             `help:"Give what fits, instead of refusing."`
}

func (cmd *inboxSendCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	sent, err := service.SendNotice(ctx, cmd.Account, operator.NoticeRequest{
		Key: cmd.Op, Kind: cmd.Kind, Title: cmd.Title, Text: cmd.Text, Data: []byte(cmd.Payload),
		Game: cmd.Game, Currencies: cmd.Currency, Items: cmd.Item, Partial: cmd.Partial,
	})
	if err != nil {
		return err
	}
	if sent.Repeat {
		return cmd.report(out, sent, "had already sent %s a notice with that --op", sent.ID)
	}
	return cmd.report(out, sent, "sent the notice to %s", sent.ID)
}
