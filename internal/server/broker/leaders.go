package broker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// TakeLeadership asks the leaders of the streams, and of the cluster, to hand over to this server.
// Call it when the link between two other servers has failed and this one reaches both. Those two would otherwise
// keep starting elections against each other, with writes failing meanwhile, until this one happened to win.
func (b *Broker) TakeLeadership(ctx context.Context) error {
	state, err := b.server.Load().Jsz(&server.JSzOptions{Accounts: true, Streams: true})
	if err != nil || state.Meta == nil {
		return err
	}
	for _, account := range state.AccountDetails {
		for _, stream := range account.Streams {
			if stream.Cluster != nil && b.isOther(stream.Cluster.Leader) {
				subject := fmt.Sprintf(server.JSApiStreamLeaderStepDownT, stream.Name)
				err = errors.Join(err, b.askToStepDown(ctx, b.config.Secret, subject))
			}
		}
	}
	if b.isOther(state.Meta.Leader) {
		err = errors.Join(err, b.askToStepDown(ctx, b.systemToken, server.JSApiLeaderStepDown))
	}
	return err
}

func (b *Broker) isOther(leader string) bool { return leader != "" && leader != b.config.Name }

func (b *Broker) askToStepDown(ctx context.Context, token, subject string) error {
	request := server.JSApiLeaderStepdownRequest{Placement: &server.Placement{Preferred: b.config.Name}}
	return b.callJetStream(ctx, token, subject, request)
}

// callJetStream sends a request to JetStream's API, signed in with the given token.
func (b *Broker) callJetStream(ctx context.Context, token, subject string, request any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	conn, err := b.connect(token)
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	reply, err := conn.RequestWithContext(ctx, subject, body)
	if err != nil {
		return err
	}
	var response server.ApiResponse
	if err := json.Unmarshal(reply.Data, &response); err != nil {
		return err
	}
	return response.ToError()
}
