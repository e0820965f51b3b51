package client_test

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// A player who joins a battle and shoots at every hostile in sight.
func Example() {
	if err := playOneBattle(context.Background(), "http://127.0.0.1:8080"); err != nil {
		fmt.Println(err)
	}
}

func playOneBattle(ctx context.Context, address string) error {
	c, err := client.Dial(ctx, address, client.Options{Name: "gunner"})
	if err != nil {
		return err
	}
	defer c.Close()

	err = c.Play("", "")
	for err == nil {
		var update client.Update
		update, err = c.Next(ctx)
		switch update := update.(type) {
		case *client.View:
			_, err = c.SetControls(aim(update))
		case protocol.Error:
			return update
		case protocol.Ended:
			fmt.Println("the battle ended:", update.Reason)
			return nil
		}
	}
	return err
}

func aim(view *client.View) client.Controls {
	for _, object := range view.Objects {
		x, placed := object.Lookup("body.x")
		if team := object.Team(); placed && team >= 0 && team != view.Battle.Team {
			return client.Controls{Keys: []string{"fire"}, AimX: int32(x), AimY: int32(object.Get("body.y"))}
		}
	}
	return client.Controls{Keys: []string{"forward"}}
}
