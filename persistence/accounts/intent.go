package accounts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// An intent is how a ledger recognises a repeated operation without searching all its postings.
//
// Before an operation is appended, its intent is stored on a subject made from the operation's key.
// It holds the Seq of the posting that the operation will follow. From then on, the next posting
// after that one shows whether the append succeeded. An intent is replaced only after its append has
// failed, and by a fenced write, so a stale read cannot make an operation happen twice.
type intent struct {
	stream  streams.Stream
	subject string
	// seq is the Seq of the stored intent, or 0 if none has been read.
	seq uint64
	// follows is the Seq of the posting that the operation was to follow.
	follows uint64
}

func (l Ledger) intentFor(key string) *intent {
	subject := fmt.Sprintf("%s%s.op.%.16x", l.stream.Spec().Prefix(), l.id, sha256.Sum256([]byte(key)))
	return &intent{stream: l.stream, subject: subject}
}

// read fetches the stored intent, if there is one.
func (i *intent) read(ctx context.Context) error {
	return streams.Retry(ctx, func(ctx context.Context) error {
		message, err := i.stream.Last(ctx, i.subject)
		if err != nil || message == nil {
			return err
		}
		record, err := fencedlog.ParseMessage(message)
		if err != nil {
			return err
		}
		i.seq = record.Seq
		i.follows = record.Base
		return nil
	})
}

// declare stores the intent to follow a posting. It fails with ErrFenced if the stored intent has
// changed since it was read.
func (i *intent) declare(ctx context.Context, follows uint64) error {
	if i.seq != 0 && i.follows == follows {
		return nil
	}
	record := fencedlog.Record{Kind: fencedlog.Claimed, Base: follows}
	data := record.Marshal(fencedlog.SharedFormat)
	fenced := false
	err := streams.Retry(ctx, func(ctx context.Context) error {
		_, err := i.stream.Append(ctx, i.subject, data, streams.After(i.seq))
		if errors.Is(err, streams.ErrConflict) {
			fenced = true
			return nil
		}
		return err
	})
	if fenced {
		return fencedlog.ErrFenced
	}
	return err
}
