package host_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// storeLogin signs players in with a ticket from a game store.
type storeLogin struct{}

func (storeLogin) Method() protocol.Method {
	return protocol.Method{Name: "store", Title: "The Store"}
}

func (storeLogin) Identify(ctx context.Context, login protocol.Login) (host.Identity, error) {
	userID, valid, err := checkStoreTicket(ctx, login.Token)
	if err == nil && !valid {
		err = protocol.Error{Code: protocol.ErrorBadLogin, Message: "The store rejected the ticket."}
	}
	return host.Identity{Subject: userID}, err
}

// checkStoreTicket stands in for a call to the store's own API.
func checkStoreTicket(context.Context, string) (userID string, valid bool, err error) {
	return "", false, errors.ErrUnsupported
}

// A server with a sign-in method of its own.
func ExampleMainWith() {
	host.MainWith(host.Options{Platforms: []host.Platform{storeLogin{}}}, tanks.Game())
}

// A whole host inside this process, and one player on it.
func ExampleStartLocal() {
	if err := playOffline(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func playOffline(ctx context.Context) error {
	local, err := host.StartLocal(ctx, host.LocalOptions{Data: "saves"}, tanks.Game())
	if err != nil {
		return err
	}
	defer local.Close()
	c, err := local.Dial(ctx, client.Options{Name: "Ann"})
	if err != nil {
		return err
	}
	fmt.Println("the first game is", c.Welcome().Games[0].Name)
	return nil
}
