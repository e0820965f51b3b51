package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type adminDocumentCmd struct {
	List   documentListCmd   `cmd:"" help:"List the documents of a player or a clan, or the shared ones."`
	Show   documentShowCmd   `cmd:"" help:"Print a document's value."`
	Save   documentSaveCmd   `cmd:"" help:"Create or replace a document."`
	Remove documentRemoveCmd `cmd:"" help:"Remove a document."`
}

// ownerFlags has no default, so that a forgotten flag cannot turn a change to a player's document into one to
// a shared document.
type ownerFlags struct {
	Player string `xor:"owner" required:"" env:"-" placeholder:"ID" help:"A player's documents, by whole id, registered name or login."`
	Clan   string `xor:"owner" required:"" env:"-" placeholder:"ID" help:"A clan's documents."`
	Shared bool   `xor:"owner" required:"" env:"-" help:"The documents that belong to no player or clan."`
}

func (f *ownerFlags) precheck(*output) error {
	if f.Player == "" && f.Clan == "" && !f.Shared {
		return errors.New("--player and --clan cannot be empty")
	}
	return nil
}

func (f *ownerFlags) owner() operator.DocumentOwner {
	return operator.DocumentOwner{Player: f.Player, Clan: f.Clan}
}

type documentArg struct {
	ownerFlags
	Name string `arg:"" help:"The document's name."`
}

type documentListCmd struct {
	lists[protocol.DocumentInfo]
	ownerFlags
}

var documentTable = display.Table[protocol.DocumentInfo]{
	Heading: "NAME VERSION ACCESS WRITABLE BYTES UPDATED",
	Cells: func(d protocol.DocumentInfo) []any {
		updated := time.Unix(d.Updated, 0).UTC().Format(time.RFC3339)
		return []any{d.Name, d.Version, d.Access, display.OnlyIf(d.Writable, "yes"), d.Size, updated}
	},
}

func (cmd *documentListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	list, err := service.Documents(ctx, cmd.owner())
	if err != nil {
		return err
	}
	return cmd.list(out, documentTable, list.Documents)
}

type documentShowCmd struct {
	prints[protocol.Document]
	documentArg
}

func (cmd *documentShowCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	document, err := service.Document(ctx, cmd.owner(), cmd.Name)
	if err != nil {
		return err
	}
	if out.json {
		return cmd.printJSON(out, document)
	}
	return display.JSON(out.stdout, document.Value)
}

type documentSaveCmd struct {
	prints[protocol.DocumentInfo]
	documentArg
	Value     string `arg:"" help:"The value as JSON, or - to read it from stdin."`
	IfVersion *int64 `placeholder:"N" help:"Save only if the document has this version, or with 0 if there is none."`
	Access    string `placeholder:"WHO" help:"Who may read it: owner, public or server. Default: as it was, or else owner, and server if it is shared."`
	Writable  bool   `help:"Let the player change it. Without this flag, only the server can from now on."`
}

// maxValueInput leaves room for the spaces in a value that is formatted for people.
const maxValueInput = 64 * protocol.MaxDocumentBytes

func (cmd *documentSaveCmd) Run(ctx context.Context, service *operator.Service, out *output) (err error) {
	value := []byte(cmd.Value)
	if cmd.Value == "-" {
		value, err = io.ReadAll(io.LimitReader(os.Stdin, maxValueInput+1))
		if err != nil {
			return err
		}
	}
	if len(value) > maxValueInput {
		return fmt.Errorf("a document's value has up to %d bytes", protocol.MaxDocumentBytes)
	}
	write := operator.DocumentWrite{Value: value, Version: cmd.IfVersion, Access: cmd.Access, Writable: cmd.Writable}
	saved, err := service.SaveDocument(ctx, cmd.owner(), cmd.Name, write)
	if err != nil {
		return err
	}
	return cmd.report(out, saved, "saved %s as version %d", saved.Name, saved.Version)
}

type documentRemoveCmd struct {
	prints[operator.RemovedDocument]
	documentArg
	IfVersion *int64 `placeholder:"N" help:"Remove it only if it has this version."`
}

func (cmd *documentRemoveCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	removed, err := service.RemoveDocument(ctx, cmd.owner(), cmd.Name, cmd.IfVersion)
	if err != nil {
		return err
	}
	if !removed.Existed {
		return cmd.report(out, removed, "there was no document %s", removed.Name)
	}
	return cmd.report(out, removed, "removed %s", removed.Name)
}
