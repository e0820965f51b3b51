package host_test

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// Redeem is a request of the studio's own. Its Op method gives its name and the type of its result.
type Redeem struct {
	Code string `json:"code"`
}

func (Redeem) Op() (string, protocol.Done) { return "coupon.redeem", protocol.Done{} }

type coupon struct {
	Coins int64 `json:"coins"`
	// Owner is the player who has used the coupon, if any.
	Owner string `json:"owner"`
}

func redeem(ctx context.Context, api *host.API, caller host.Caller, args Redeem) (protocol.Done, error) {
	document := host.Document[coupon]{Name: "coupon:" + args.Code}
	claimed, err := document.Update(ctx, api, host.Shared(), func(c *coupon) error {
		if c.Coins == 0 || c.Owner != "" && c.Owner != caller.ID {
			return protocol.Error{Code: "bad_coupon", Message: "that coupon is not valid"}
		}
		c.Owner = caller.ID
		return nil
	})
	if err != nil {
		return protocol.Done{}, err
	}
	// If the node dies here, the player's repeat finds the coupon theirs, and gets this far again.
	_, err = api.Transact(ctx, caller.ID, host.Transaction{
		Key:        document.Name,
		Reason:     "Coupon",
		Currencies: map[string]int64{"balance": claimed.Coins},
	})
	return protocol.Done{}, err
}

// A server with a request of its own.
func ExamplePlayerRequest() {
	host.MainWith(host.Options{
		Requests: []host.Request{host.PlayerRequest(redeem).Limit(5, time.Minute)},
	}, tanks.Game())
}

// A server with all three hooks.
func ExampleOptions() {
	options := host.Options{
		BeforeSignIn: func(_ context.Context, _ *host.API, signIn *host.SignIn) error {
			if signIn.Player == "" && signIn.Method == protocol.MethodGuest {
				return protocol.Error{Code: protocol.ErrorForbidden, Message: "the beta takes no new guests"}
			}
			return nil
		},
		BeforeChat: func(_ context.Context, _ *host.API, line *host.ChatLine) error {
			line.Text = strings.ReplaceAll(line.Text, "https://", "")
			return nil
		},
		AfterResult: func(ctx context.Context, api *host.API, result host.Result) error {
			for _, p := range result.Players {
				notice := host.Notice{Key: result.Key, Title: fmt.Sprint("Kills: ", p.Statistics["kills"])}
				if err := api.Notify(ctx, p.Player, notice); err != nil {
					return err
				}
			}
			return nil
		},
	}
	host.MainWith(options, tanks.Game())
}
