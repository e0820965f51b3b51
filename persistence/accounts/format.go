package accounts

import (
	"bytes"
	"encoding/json"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// During a rolling upgrade, a node of release 1.0 changes an account by copying the keys that it knows
// from the last posting into a new one. Any other key would be lost. So a posting whose account has such
// a key is stored in a format that the release refuses to read, and all others in the one that it shares.
//
// Only the account counts. The rest of a posting is never rewritten, so no node can drop any of it.

// releasedAccount has exactly the keys that release 1.0 keeps. Never add to it: a key that is missing here
// is what protects a new field.
type releasedAccount struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Created    int64  `json:"created"`
	Registered bool   `json:"registered"`
	Logins     []struct {
		Method  string `json:"method"`
		Subject string `json:"subject"`
	} `json:"logins"`
	Generation int64  `json:"generation"`
	Keeper     string `json:"keeper"`
	Ban        struct {
		Reason string `json:"reason"`
		Until  string `json:"until"`
	} `json:"ban"`
	Deleted bool                      `json:"deleted"`
	Balance int64                     `json:"balance"`
	Careers map[string]releasedCareer `json:"careers"`
}

type releasedCareer struct {
	Rating  int32          `json:"rating"`
	Wins    int32          `json:"wins"`
	Draws   int32          `json:"draws"`
	Losses  int32          `json:"losses"`
	Items   map[string]int `json:"items"`
	Loadout []string       `json:"loadout"`
	Quests  map[string]struct {
		Attempts  int32            `json:"attempts"`
		Completed int32            `json:"completed"`
		Last      map[string]int32 `json:"last"`
	} `json:"quests"`
	NextGrant int64 `json:"next_grant"`
}

// formatFor returns the lowest record format that keeps all of an encoded account safe.
func formatFor(account []byte) byte {
	decoder := json.NewDecoder(bytes.NewReader(account))
	decoder.DisallowUnknownFields()
	if decoder.Decode(new(releasedAccount)) != nil {
		return fencedlog.ExtendedFormat
	}
	return fencedlog.SharedFormat
}

// A storedAccount has either its inventories or a delta. The delta is one of the account's keys, so that
// it too raises the format.
type storedAccount struct {
	Account
	Delta *inventoryDelta `json:"inventory_delta,omitempty"`
}

// A storedPosting is a posting whose account is in another form.
type storedPosting[A any] struct {
	Posting
	Account A `json:"account"`
}

// encodePosting returns a posting's stored body, and the format that its record must have.
func encodePosting(posting *Posting) (body []byte, format byte) {
	account := storedAccount{Account: posting.Account, Delta: posting.delta}
	if account.Delta != nil {
		account.Inventories = nil
	}
	stored := storedPosting[json.RawMessage]{Posting: *posting, Account: fencedlog.EncodeJSON(account)}
	stored.Changes.Currencies = posting.Changes.OtherCurrencies() // Amount has the balance's.
	return fencedlog.EncodeJSON(stored), formatFor(stored.Account)
}

func decodePosting(body []byte) (Posting, error) {
	stored, err := fencedlog.DecodeJSON[storedPosting[storedAccount]](body)
	posting := stored.Posting
	posting.Account = stored.Account.Account
	posting.delta = stored.Account.Delta
	if posting.Amount != 0 {
		if posting.Changes.Currencies == nil {
			posting.Changes.Currencies = map[string]int64{}
		}
		posting.Changes.Currencies[economy.Balance] = posting.Amount
	}
	return posting, err
}
