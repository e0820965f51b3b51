package persistence

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/panics"
)

// replicaSilence is more than a leader's heartbeat, which replicas answer. NATS
// itself calls one current for long after it has died, or come back with an empty disk.
const replicaSilence = 1500 * time.Millisecond

// A StreamStatus is one stream's size and health. With an Error, only the name is known.
type StreamStatus struct {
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
	Node  string `json:"node"`
	State string `json:"state"` // current, behind or offline
	Lag   uint64 `json:"lag"`   // writes that it lacks
}

// Status describes every stream, as far as storage answers before ctx ends.
func Status(ctx context.Context, conn *nats.Conn) ([]StreamStatus, error) {
	s, err := attach(conn)
	if err != nil {
		return nil, err
	}
	all := make([]StreamStatus, len(s.streams()))
	var asking panics.Group
	for i, stream := range s.streams() {
		asking.Go(func() {
			all[i] = StreamStatus{Stream: stream.name, Replicas: []Replica{}}
			switch info, err := s.lookUpAfresh(ctx, stream); {
			case err != nil:
				all[i].Error = err.Error()
			case info == nil:
				all[i].Error = "it has not been created"
			default:
				all[i] = s.statusOf(info)
				all[i].Stream = stream.name
			}
		})
	}
	asking.Wait()
	return all, nil
}

// lookUpAfresh waits for each replica to answer its leader once more, and marks those offline that do not.
func (s *Store) lookUpAfresh(ctx context.Context, stream stream) (info *jetstream.StreamInfo, err error) {
	var began time.Time
	err = s.persist(ctx, func(ctx context.Context) (err error) {
		asked := time.Now()
		if info, err = s.lookUpLive(ctx, stream); err != nil || info == nil || info.Cluster == nil {
			return err
		}
		began = cmp.Or(began, asked)
		for _, peer := range info.Cluster.Replicas {
			silent := peer.Active == 0 || peer.Active > asked.Sub(began) // 0 is never.
			if silent && !peer.Offline && asked.Sub(began) < replicaSilence {
				return notYet("waiting for " + peer.Name)
			}
			peer.Offline = peer.Offline || silent
		}
		return nil
	})
	return info, err
}

func (s *Store) statusOf(info *jetstream.StreamInfo) StreamStatus {
	cluster := cmp.Or(info.Cluster, &jetstream.ClusterInfo{})
	leader := cmp.Or(cluster.Leader, s.js.Conn().ConnectedServerName())
	status := StreamStatus{
		Stream: info.Config.Name, Bytes: info.State.Bytes, Messages: info.State.Msgs,
		Leader: leader, Wanted: info.Config.Replicas, Current: 1, Replicas: []Replica{{Node: leader, State: "current"}},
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
