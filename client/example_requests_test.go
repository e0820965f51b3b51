package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// A registered player signs in and buys an item.
func ExampleDo() {
	ctx := context.Background()
	login := &protocol.Login{Method: protocol.MethodPassword, Name: "Ann", Password: "correct horse"}
	c, err := client.Dial(ctx, "http://127.0.0.1:8080", client.Options{Login: login})
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	receipt, err := client.Do(ctx, c, protocol.Buy{Item: "buggy", Key: "purchase-17"})
	if rejection, ok := errors.AsType[protocol.Error](err); ok {
		fmt.Println("rejected:", rejection.Code) // such as too_little_money
	} else if err == nil {
		fmt.Println("balance:", receipt.Balance)
	}
}
