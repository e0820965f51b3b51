// Package chatlog stores the latest lines of each clan's chat and of each player's whispers, and clans'
// messages of the day. Like all of persistence, it is not API.
//
// Start with [History]. Each line's text is encrypted with a key of its author's (keys.go). Deleting an
// account destroys those keys, and with them its lines in every history, and their remains on disk.
package chatlog

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// trimEvery is how many lines are appended between two trims of a history. A purge locks the whole
// stream, so it is not done for each line.
const trimEvery = 20

// A Store holds the histories.
type Store struct {
	stream   streams.Stream
	accounts *accounts.Store
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream, accounts *accounts.Store) *Store {
	return &Store{stream: stream, accounts: accounts}
}

// A Line is something that a player has said. From and To are ids, and only a whisper has To.
type Line struct {
	ID   string    `json:"id"`
	From string    `json:"from"`
	To   string    `json:"to,omitempty"`
	Time time.Time `json:"time"`
	Text string    `json:"text,omitempty"`
}

// A sealedLine is a Line as it is stored, with Sealed in place of its Text.
type sealedLine struct {
	Line
	Sealed []byte `json:"sealed"`
}

// A History is the latest lines of one channel. Any number of nodes may append to it at once.
type History struct {
	store *Store
	log   *fencedlog.Log
	// scope selects among an author's keys.
	scope  string
	length int
}

// Clan returns the chat of a clan, whose id must be a UUID.
func (s *Store) Clan(id string) History {
	return s.history("clanchat."+id, id, protocol.MaxChatHistory)
}

// ClanMessage returns the history whose only line is a clan's message of the day.
func (s *Store) ClanMessage(id string) History { return s.history("clanmessage."+id, id, 1) }

// Whispers returns the whispers from and to a player, whose id must be a UUID.
func (s *Store) Whispers(player string) History {
	return s.history("whispers."+player, whisperScope, protocol.MaxChatHistory)
}

func (s *Store) history(name, scope string, length int) History {
	return History{store: s, log: fencedlog.New(s.stream, name), scope: scope, length: length}
}

// Append adds a line, whose ID no other line may have.
func (h History) Append(ctx context.Context, line Line) error {
	cipher, err := h.store.cipherToWrite(ctx, line.From, h.scope)
	if err != nil {
		return err
	}
	sealed := sealedLine{Line: line, Sealed: cipher.Seal([]byte(line.Text))}
	sealed.Text = ""
	for {
		err := h.tryAppend(ctx, sealed)
		if !errors.Is(err, fencedlog.ErrFenced) {
			return err
		}
	}
}

// tryAppend links each record to the one before, so that a reader can start with the newest.
func (h History) tryAppend(ctx context.Context, line sealedLine) error {
	_, last, err := fencedlog.LastValue[sealedLine](ctx, h.log)
	if err != nil {
		return err
	}
	record := fencedlog.Record{
		Kind: fencedlog.Checkpoint, Index: last.Index + 1, Base: last.Seq, Body: fencedlog.EncodeJSON(line),
	}
	if _, err := h.log.AppendAfter(ctx, last.Seq, record); err != nil {
		return err
	}
	if int(record.Index) > h.length && record.Index%trimEvery == 0 {
		_ = h.log.Trim(ctx, h.length) // If this fails, the next trim catches up.
	}
	return nil
}

// Read returns the lines that follow the one with an id, oldest first. It returns all of them if there is
// no such line. It leaves out those whose authors' keys are gone.
func (h History) Read(ctx context.Context, after string) ([]Line, error) {
	sealed, err := h.readSealed(ctx, after)
	if err != nil {
		return nil, err
	}
	ciphers, err := h.store.ciphersOf(ctx, sealed, h.scope)
	if err != nil {
		return nil, err
	}
	lines := []Line{}
	for _, line := range slices.Backward(sealed) {
		cipher := ciphers[line.From]
		// An append whose acknowledgement was lost may have been made twice.
		isRepeat := slices.ContainsFunc(lines, func(other Line) bool { return other.ID == line.ID })
		if cipher == nil || isRepeat {
			continue
		}
		// This fails if the author has dropped the key and made another since.
		if text, err := cipher.Open(line.Sealed); err == nil {
			line.Text = string(text)
			lines = append(lines, line.Line)
		}
	}
	return lines, nil
}

// readSealed returns the lines that follow the one with an id, newest first.
func (h History) readSealed(ctx context.Context, after string) (lines []sealedLine, err error) {
	record, err := h.log.Last(ctx)
	for record != nil && err == nil {
		var line sealedLine
		line, err = fencedlog.DecodeJSON[sealedLine](record.Body)
		if err != nil || line.ID == after {
			break
		}
		lines = append(lines, line)
		if len(lines) == h.length || record.Base == 0 {
			break
		}
		record, err = h.log.CheckpointBefore(ctx, record, 0)
	}
	if errors.Is(err, fencedlog.ErrNoCheckpoint) {
		return lines, nil // The history was trimmed meanwhile.
	}
	return lines, err
}

// Clear removes all the lines.
func (h History) Clear(ctx context.Context) error { return streams.Retry(ctx, h.log.PurgeAll) }

// RemoveClan removes a disbanded clan's chat and message of the day.
func (s *Store) RemoveClan(ctx context.Context, id string) error {
	if err := s.Clan(id).Clear(ctx); err != nil {
		return err
	}
	return s.ClanMessage(id).Clear(ctx)
}
