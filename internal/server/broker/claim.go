package broker

import (
	"time"

	"github.com/nats-io/nats.go"
)

// holdClaim subscribes to Config.Claim. Close stops the server before this connection, so a client can never
// find the server running with no subscriber.
func (b *Broker) holdClaim() (err error) {
	if b.config.Claim == "" {
		return nil
	}
	if b.claimConn, err = b.connect(b.claimToken); err != nil {
		return err
	}
	// A lost reply does no harm: only NATS's "no responders" error means that the claim is not held.
	_, err = b.claimConn.Subscribe(b.config.Claim, func(m *nats.Msg) { _ = m.Respond(nil) })
	return err
}

// awaitClaim delays a new client until the claim's subscription exists, which takes a moment after each start.
func (b *Broker) awaitClaim() bool {
	if b.config.Claim == "" {
		return true
	}
	for deadline := time.Now().Add(startTimeout); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if b.server.Load().GlobalAccount().SubscriptionInterest(b.config.Claim) {
			return true
		}
	}
	return false
}
