package host

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/studio"
)

// Options are what a program can add to a host besides its games.
//
// Requests and hooks run on whichever node they are needed, on many goroutines at once, so keep state in
// documents and not in variables. To refuse, return a [protocol.Error], which the caller gets as it is.
// Any other error, a panic or a timeout is logged, and the caller is told to try again.
type Options struct {
	// Platforms are extra ways to sign in. Clients list them after the built-in ones.
	Platforms []Platform

	// Requests are the studio's own, from [PlayerRequest] and [BackendRequest].
	Requests []Request

	// BeforeSignIn is called for every sign-in whose login or token is valid, including a reconnection.
	// After any error the player stays out, and no account is created. It has 5 seconds.
	BeforeSignIn func(ctx context.Context, api *API, signIn *SignIn) error

	// BeforeChat is called for every line of chat, and for a clan's message of the day. After any error the
	// line is not sent. It has 5 seconds, during which only the same player's later lines wait.
	BeforeChat func(ctx context.Context, api *API, line *ChatLine) error

	// AfterResult is called at least once for each result, after its players have been paid. It has 15
	// seconds, and after any error it is called again, for as long as it takes. Results can repeat and come
	// out of order, so derive the key of whatever it changes from [Result.Key]. If about 1,000 are failing,
	// those that it refused with a [protocol.Error] are given up, and logged.
	AfterResult func(ctx context.Context, api *API, result Result) error
}

// A SignIn is what [Options.BeforeSignIn] is asked about.
type SignIn struct {
	// Player is the account's id, or "" if this sign-in would create an account.
	Player string
	// Name is the account's name. For a new account the hook may change it, and "" stands for a made-up one.
	Name string
	// Method is that of the login, such as [protocol.MethodGuest], or "" if the player returns with a token.
	Method string
	// Subject is a platform's id for the person. It is "" for a guest, a password and a token.
	Subject string
	// Address is the client's IP address, or for IPv6 its network.
	Address string
}

// A ChatLine is what [Options.BeforeChat] is asked about.
type ChatLine struct {
	From Caller
	// Channel is [protocol.ChannelLobby] or another channel.
	Channel string
	// To is the id of the player who is whispered to, or "".
	To string
	// Text may be changed, within [protocol.MaxChatLength]. Set it to "" to drop the line with no error.
	Text string
}

func (o Options) check() error {
	named := map[string]bool{}
	for _, request := range o.Requests {
		if err := request.check(); err != nil {
			return err
		}
		if named[request.name] {
			return fmt.Errorf("Options.Requests has %q twice", request.name)
		}
		named[request.name] = true
	}
	return nil
}

func (o Options) platforms() (platforms []auth.Platform) {
	for _, platform := range o.Platforms {
		platforms = append(platforms, panicSafePlatform{platform})
	}
	return platforms
}

// logic returns the requests and hooks in the form in which the server calls them.
func (o Options) logic(api *API) (logic studio.Logic) {
	for _, request := range o.Requests {
		logic.Requests = append(logic.Requests, request.bind(api))
	}
	if o.BeforeSignIn != nil {
		logic.BeforeSignIn = func(ctx context.Context, attempt auth.Attempt) (string, error) {
			signIn := SignIn{
				Player: attempt.Player.ID, Name: attempt.Player.Name,
				Method: attempt.Method, Subject: attempt.Subject, Address: attempt.Address,
			}
			err := o.BeforeSignIn(ctx, api, &signIn)
			return signIn.Name, err
		}
	}
	if o.BeforeChat != nil {
		logic.BeforeChat = func(ctx context.Context, said chat.Line) (string, error) {
			from := newCaller(studio.Caller{Caller: said.From})
			line := ChatLine{From: from, Channel: said.Channel, To: said.To, Text: said.Text}
			err := o.BeforeChat(ctx, api, &line)
			return line.Text, err
		}
	}
	if o.AfterResult != nil {
		logic.AfterResult = func(ctx context.Context, result operator.Result) error {
			return o.AfterResult(ctx, api, newResult(result))
		}
	}
	return logic
}
