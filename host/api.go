package host

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// An API is what requests and hooks can do to the cluster. It has the server's full authority, and is safe
// for concurrent use. [Document] has the methods for documents.
//
// A player is given by id, as in [Caller] and [Result]. A registered name or a login such as
// "studio:user-4711" works too. A call that is refused changes nothing, and returns a [protocol.Error] that a
// handler can pass on. After any other error the call may have taken effect, so repeat it with the same key.
type API struct {
	service *operator.Service
	store   *persistence.Store
	log     *slog.Logger
	// defaultGame returns the name of the first game.
	defaultGame func() string
}

func newAPI(cluster studio.Cluster) *API {
	config := operator.Config{Bus: cluster.Bus, Store: cluster.Store, ActiveRules: cluster.ActiveRules}
	return &API{
		service:     operator.New(config, operator.Studio()),
		store:       cluster.Store,
		log:         slog.New(zerolog.NewSlogHandler(cluster.Log)),
		defaultGame: func() string { return cluster.ActiveRules().Default },
	}
}

// MaxKeyLength bounds a key that makes a repeat harmless, in bytes.
const MaxKeyLength = 192

// ownKey keeps the studio's keys apart from its backend's. A handler may take a key from a player, who
// must not be able to use up that of a payment.
func ownKey(key string) (string, error) {
	if key == "" || len(key) > MaxKeyLength {
		message := fmt.Sprintf("the key that makes a repeat harmless needs 1 to %d bytes", MaxKeyLength)
		return "", protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	return "studio:" + key, nil
}

// Log returns a logger that writes to the node's log.
func (api *API) Log() *slog.Logger { return api.log }

// Profile returns a player's account as they see it, with their money, items and statistics.
func (api *API) Profile(ctx context.Context, player string) (protocol.Profile, error) {
	return api.service.Profile(ctx, player)
}

// A Transaction changes several of a player's currencies and items together, or none of them.
type Transaction struct {
	// Key is required, and counts once for each player, for ever. Another transaction with the same key
	// fails with [protocol.ErrorConflict].
	Key string
	// Reason is shown in the player's ledger.
	Reason string
	// Game is by default the first that has all that the transaction names.
	Game string
	// Currencies and Items are added, or taken if they are negative. Check the sign of an amount that
	// comes from a player.
	Currencies, Items map[string]int64
	// Bundles and Loot say how often each bundle is given, and each loot table rolled.
	Bundles, Loot map[string]int64
	// Partial takes what there is and gives what fits, instead of refusing.
	Partial bool
}

// A Receipt says what a transaction changed, with its bundles and loot unpacked.
type Receipt struct {
	Currencies, Items map[string]int64
	// Repeat is set if the key had been used, and the receipt is then the first one. That call may have been
	// interrupted, so still carry out the steps that follow.
	Repeat bool
}

// Transact carries out a transaction, once for its key, and updates the player's client. Its refusals
// include [protocol.ErrorTooLittleMoney], [protocol.ErrorTooFewItems] and [protocol.ErrorInventoryFull].
func (api *API) Transact(ctx context.Context, player string, t Transaction) (Receipt, error) {
	key, err := ownKey(t.Key)
	if err != nil {
		return Receipt{}, err
	}
	receipt, err := api.service.Transact(ctx, player, operator.TransactionRequest{
		Key: key, Reason: t.Reason, Game: t.Game, Partial: t.Partial,
		Currencies: t.Currencies, Items: t.Items, Bundles: t.Bundles, Loot: t.Loot,
	})
	return Receipt{Currencies: receipt.Currencies, Items: receipt.Items, Repeat: receipt.Repeat}, err
}

// A Notice is a message for a player's inbox. [protocol.Notice] is how it arrives.
type Notice struct {
	// Key is required, and counts once for each player, even after they have deleted the notice.
	Key string
	// Kind is a word by which a client can tell notices apart.
	Kind string
	// Title is required. It and Text are plain text.
	Title, Text string
	// Data, if not nil, is passed to the client as JSON.
	Data any
	// Currencies and Items are a gift, which goes straight into the account. Game is as in a [Transaction].
	Game              string
	Currencies, Items map[string]int64
	// Partial gives what fits. Without it, a gift that does not fit is refused, and so is the notice.
	Partial bool
}

// Notify puts a notice in a player's inbox, once for its key, and shows it at once if they are online.
func (api *API) Notify(ctx context.Context, player string, n Notice) error {
	key, err := ownKey(n.Key)
	if err != nil {
		return err
	}
	var data json.RawMessage
	if n.Data != nil {
		if data, err = json.Marshal(n.Data); err != nil {
			return err
		}
	}
	_, err = api.service.SendNotice(ctx, player, operator.NoticeRequest{
		Key: key, Kind: n.Kind, Title: n.Title, Text: n.Text, Data: data,
		Game: n.Game, Currencies: n.Currencies, Items: n.Items, Partial: n.Partial,
	})
	return err
}
