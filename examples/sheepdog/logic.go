package main

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// options holds the server's own logic outside battle.
var options = host.Options{
	Requests:    []host.Request{host.PlayerRequest(knit).Limit(10, time.Second)},
	AfterResult: rewardFirstWin,
}

// Knit asks to turn wool into jumpers.
type Knit struct {
	// Key is made up by the client, so that a repeat knits nothing more.
	Key     string `json:"key"`
	Jumpers int64  `json:"jumpers"`
}

// Knitted is the result of Knit.
type Knitted struct {
	WoolUsed int64 `json:"wool_used"`
}

// Op gives the request's name and the type of its result.
func (Knit) Op() (string, Knitted) { return "stash.knit", Knitted{} }

func knit(ctx context.Context, api *host.API, caller host.Caller, args Knit) (Knitted, error) {
	// A player can send any number, and a negative one would turn jumpers into wool.
	if args.Jumpers < 1 || args.Jumpers > 10 {
		return Knitted{}, protocol.Error{Code: protocol.ErrorBadRequest, Message: "knit 1 to 10 jumpers"}
	}
	receipt, err := api.Transact(ctx, caller.ID, host.Transaction{
		Key:    "knit:" + args.Key,
		Reason: "Knitting",
		Items:  map[string]int64{"wool": -5 * args.Jumpers, "jumper": args.Jumpers},
	})
	return Knitted{WoolUsed: -receipt.Items["wool"]}, err
}

// rewardFirstWin sends each winner a gift, once a day. The key sees to that, however often the hook is called.
func rewardFirstWin(ctx context.Context, api *host.API, result host.Result) error {
	for _, p := range result.Players {
		if p.Outcome != protocol.OutcomeWin {
			continue
		}
		err := api.Notify(ctx, p.Player, host.Notice{
			Key:        "first win:" + result.Ended.Format(time.DateOnly),
			Title:      "Good dog!",
			Text:       "Here is something for your first win of the day.",
			Currencies: map[string]int64{"balance": 30},
		})
		if err != nil {
			return fmt.Errorf("reward %s: %w", p.Player, err)
		}
	}
	return nil
}
