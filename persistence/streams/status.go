package streams

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/panics"
)

// replicaTimeout is how long a replica has to answer its leader's next heartbeat. NATS's own verdict
// is not enough: it calls a replica current long after it has died, or come back with an empty disk.
const replicaTimeout = 1500 * time.Millisecond

// A Status is one stream's size and health. If Error is set, only the stream's name is known.
type Status struct {
	Stream   string    `json:"stream"`
	Bytes    uint64    `json:"bytes"`
	Messages uint64    `json:"messages"`
	Leader   string    `json:"leader"`
	Wanted   int       `json:"replicas_wanted"`
	Current  int       `json:"replicas_current"`
	Replicas []Replica `json:"replicas"`
	Error    string    `json:"error,omitempty"`
}

// A Replica is one storage node's copy of a stream.
type Replica struct {
	Node string `json:"node"`
	// State is "current", "behind" or "offline".
	State string `json:"state"`
	// Lag counts the writes that the replica lacks.
	Lag uint64 `json:"lag"`
}

// ReadStatus describes every stream, as far as storage answers before ctx ends.
func ReadStatus(ctx context.Context, conn *nats.Conn) ([]Status, error) {
	client, err := NewClient(conn)
	if err != nil {
		return nil, err
	}
	statuses := make([]Status, len(All))
	var readers panics.Group
	for i, spec := range All {
		readers.Go(func() { statuses[i] = client.readStatus(ctx, spec) })
	}
	readers.Wait()
	return statuses, nil
}

func (c *Client) readStatus(ctx context.Context, spec Spec) Status {
	info, err := c.probeReplicas(ctx, spec)
	if err != nil {
		return Status{Stream: spec.Name, Replicas: []Replica{}, Error: err.Error()}
	}
	if info == nil {
		return Status{Stream: spec.Name, Replicas: []Replica{}, Error: "it has not been created"}
	}
	status := c.StatusOf(info)
	status.Stream = spec.Name
	return status
}

// probeReplicas returns a stream's info once each replica has answered its leader again. It marks
// as offline those that do not within replicaTimeout.
func (c *Client) probeReplicas(ctx context.Context, spec Spec) (info *jetstream.StreamInfo, err error) {
	var began time.Time
	err = c.Await(ctx, func(ctx context.Context) (err error) {
		asked := time.Now()
		info, err = c.LiveInfo(ctx, spec)
		if err != nil || info == nil || info.Cluster == nil {
			return err
		}
		began = cmp.Or(began, asked)
		waited := asked.Sub(began)
		for _, peer := range info.Cluster.Replicas {
			// Active is the time since the leader heard from the peer, or 0 if it never has.
			silent := peer.Active == 0 || peer.Active > waited
			if silent && !peer.Offline && waited < replicaTimeout {
				return TransientError("waiting for " + peer.Name)
			}
			peer.Offline = peer.Offline || silent
		}
		return nil
	})
	return info, err
}

// StatusOf summarises what NATS says of a stream.
func (c *Client) StatusOf(info *jetstream.StreamInfo) Status {
	cluster := cmp.Or(info.Cluster, &jetstream.ClusterInfo{})
	leader := cmp.Or(cluster.Leader, c.Conn().ConnectedServerName())
	status := Status{
		Stream:   info.Config.Name,
		Bytes:    info.State.Bytes,
		Messages: info.State.Msgs,
		Leader:   leader,
		Wanted:   info.Config.Replicas,
		Current:  1,
		Replicas: []Replica{{Node: leader, State: "current"}},
	}
	for _, peer := range cluster.Replicas {
		replica := Replica{Node: peer.Name, State: "behind", Lag: peer.Lag}
		if peer.Offline {
			replica.State = "offline"
		} else if peer.Current {
			replica.State = "current"
			status.Current++
		}
		status.Replicas = append(status.Replicas, replica)
	}
	slices.SortFunc(status.Replicas, func(a, b Replica) int { return cmp.Compare(a.Node, b.Node) })
	return status
}
