package broker

import (
	"time"

	"github.com/nats-io/nats.go"
)

// holdClaim subscribes to Config.Claim. The connection outlives the server, so no client sees the claim end.
func (b *Broker) holdClaim() (err error) {
	if b.config.Claim == "" {
		return nil
	}
	if b.claimant, err = b.connect(b.claimToken); err != nil {
		return err
	}
	_, err = b.claimant.Subscribe(b.config.Claim, func(m *nats.Msg) { _ = m.Respond(nil) }) // Silence counts too.
	return err
}

// awaitClaim holds a new client back until the claim is in place, which takes a moment after each launch.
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
