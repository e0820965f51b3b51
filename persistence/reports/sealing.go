package reports

import (
	"context"
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
)

// A sealedReport is a Report as it is stored.
type sealedReport struct {
	ID       string         `json:"id"`
	Player   string         `json:"player"`
	Reporter string         `json:"reporter"`
	Filings  []sealedFiling `json:"filings"`
	// Closure has no Note, because that is in SealedNote. It is likely to be about the reported player.
	Closure    *Closure `json:"closure,omitempty"`
	SealedNote []byte   `json:"note,omitempty"`

	// seq is that of the record which it was read from.
	seq uint64
}

type sealedFiling struct {
	Time   time.Time `json:"time"`
	Battle string    `json:"battle,omitempty"`
	Tick   uint32    `json:"tick,omitempty"`
	// Reason is sealed with the reporter's secret, and Evidence with the reported player's.
	Reason   []byte `json:"reason"`
	Evidence []byte `json:"evidence"`
}

func (s *Store) seal(ctx context.Context, player, reporter string, filing Filing) (none sealedFiling, err error) {
	playerCipher, err := s.accounts.CipherToWrite(ctx, player)
	if err != nil {
		return none, err
	}
	reporterCipher, err := s.accounts.CipherToWrite(ctx, reporter)
	if err != nil {
		return none, err
	}
	return sealedFiling{
		Time: filing.Time, Battle: filing.Battle, Tick: filing.Tick,
		Reason:   reporterCipher.Seal(fencedlog.EncodeJSON(filing.Reason)),
		Evidence: playerCipher.Seal(fencedlog.EncodeJSON(filing.Evidence)),
	}, nil
}

// unseal leaves out what a deleted player wrote.
func (s *Store) unseal(ctx context.Context, sealed *sealedReport) (*Report, error) {
	playerCipher, err := s.accounts.CipherToRead(ctx, sealed.Player)
	if err != nil {
		return nil, err
	}
	reporterCipher, err := s.accounts.CipherToRead(ctx, sealed.Reporter)
	if err != nil {
		return nil, err
	}
	report := &Report{ID: sealed.ID, Player: sealed.Player, Reporter: sealed.Reporter}
	for _, stored := range sealed.Filings {
		filing := Filing{Time: stored.Time, Battle: stored.Battle, Tick: stored.Tick}
		filing.Reason, err = open[string](reporterCipher, stored.Reason)
		if err != nil {
			return nil, err
		}
		filing.Evidence, err = open[Evidence](playerCipher, stored.Evidence)
		if err != nil {
			return nil, err
		}
		filing.Lines = append([]Line{}, filing.Lines...)
		report.Filings = append(report.Filings, filing)
	}
	if sealed.Closure != nil {
		report.Closure = new(*sealed.Closure)
		report.Closure.Note, err = open[string](playerCipher, sealed.SealedNote)
	}
	return report, err
}

// open returns the zero value if the secret is gone.
func open[T any](cipher *fencedlog.Cipher, sealed []byte) (none T, err error) {
	if cipher == nil || sealed == nil {
		return none, nil
	}
	body, err := cipher.Open(sealed)
	if err != nil {
		return none, err
	}
	return fencedlog.DecodeJSON[T](body)
}
