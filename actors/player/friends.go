package player

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A client that has asked for its friends is sent their changes for as long as it stays connected.
//
// A friend's gateway says only that something has changed, and the machine then asks for the friend's
// presence, in turn with the client's own requests. So the last that a client hears is also the latest,
// in whatever order the news of an old and a new connection arrives. A gateway that dies says nothing,
// so after any disruption of the cluster the machine asks for the whole list.

const (
	// maxStaleFriends is how many friends are asked for one by one, rather than as the whole list.
	maxStaleFriends = 8
	// relistAfter is how many checks pass between a disruption and asking for the list. By then a gateway
	// that was leaving has gone, and one that was reconnecting has subscribed again.
	relistAfter = 2
	// relistAfterSilence is longer, because the client's own requests wait while a silent friend is queried.
	relistAfterSilence = 5
)

// A friendFeed tracks what the client's list of friends may lack. It is nil for a client that has not
// asked for one, and then does nothing.
type friendFeed struct {
	stale     []string // ids of friends
	listStale bool
	// asking is set while a request is under way. There is one at a time.
	asking bool
	// relistIn counts the checks until the list goes stale, and is 0 if that is not due.
	relistIn uint8
	// disruptions is the last of Gateways.Disruptions that was seen.
	disruptions uint32
}

// These messages come from the actor.
type (
	// followFriends says that the client is about to be given its list of friends.
	followFriends struct{}
	// friendsAnswered answers askAboutFriends.
	friendsAnswered struct {
		result any
		err    error
	}
)

// askAboutFriends is the action that makes a request on the client's behalf.
type askAboutFriends struct{ request protocol.Request }

func (m *machine) onFollowFriends() {
	if m.friends == nil {
		m.friends = &friendFeed{disruptions: m.node.gateways().Disruptions}
	}
}

// start sends the list to a client that follows its friends from the outset.
func (f *friendFeed) start(disruptions uint32, w *work) {
	if f != nil {
		f.disruptions = disruptions
		f.onChanged("", w)
	}
}

func (f *friendFeed) onFriendChanged(message *wire.FriendChanged, w *work) {
	if f != nil && message.Later {
		f.relistWithin(relistAfterSilence)
		return
	}
	f.onChanged(message.Player, w)
}

func (f *friendFeed) relistWithin(checks uint8) {
	if f.relistIn == 0 || f.relistIn > checks {
		f.relistIn = checks
	}
}

// onChanged takes a friend's id, or "" for the whole list.
func (f *friendFeed) onChanged(id string, w *work) {
	if f == nil {
		return
	}
	if id == "" || len(f.stale) == maxStaleFriends {
		f.listStale = true
	} else if !slices.Contains(f.stale, id) {
		f.stale = append(f.stale, id)
	}
	f.askNext(w)
}

func (f *friendFeed) onCheck(disruptions uint32, w *work) {
	if f == nil {
		return
	}
	if f.relistIn > 0 {
		f.relistIn--
		if f.relistIn == 0 {
			f.onChanged("", w)
		}
	}
	if disruptions != f.disruptions {
		f.disruptions = disruptions
		f.relistWithin(relistAfter - 1)
	}
}

func (f *friendFeed) onAnswered(answer friendsAnswered, w *work) {
	f.asking = false
	rejection, _ := errors.AsType[protocol.Error](answer.err)
	switch {
	case answer.err == nil:
		w.send(answer.result.(protocol.Message))
	case rejection.Code != protocol.ErrorNotFound: // That code means that the friendship has ended.
		f.relistWithin(relistAfter)
	}
	f.askNext(w)
}

func (f *friendFeed) askNext(w *work) {
	switch {
	case f.asking:
		return
	case f.listStale:
		f.listStale = false
		f.stale = nil
		w.add(askAboutFriends{requestFor(protocol.ListFriends{})})
	case len(f.stale) > 0:
		w.add(askAboutFriends{requestFor(protocol.GetPresence{Player: f.stale[0]})})
		f.stale = f.stale[1:]
	default:
		f.stale = nil // An idle player keeps no memory here.
		return
	}
	f.asking = true
}
