package player

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// A transcript steps a machine, and checks what it does at each step. It is the machine's environment too.
type transcript struct {
	t           *testing.T
	machine     machine
	now         time.Time
	rules       rulestore.Active
	last        codec.Header
	sequence    uint64
	disruptions uint32
}

func (tr *transcript) gateways() *Gateways                { return &Gateways{Disruptions: tr.disruptions} }
func (tr *transcript) activeRules() *rulestore.Active     { return &tr.rules }
func (tr *transcript) spendPlay(string) error             { return nil }
func (tr *transcript) noteSceneRequest(string) bool       { return false }
func (tr *transcript) resolveScene(m *wire.Joined) []byte { return m.Scene }

func (tr *transcript) renew(account *accounts.Account, hasBlocks bool) Credentials {
	player := protocol.Player{Name: account.Name}
	return Credentials{Player: player, HasBlocks: hasBlocks, RenewAt: tr.now.Add(time.Hour)}
}

// connect returns a machine that has announced itself and checked in.
func connect(t *testing.T, config Config) *transcript {
	t.Helper()
	tr := &transcript{t: t, now: time.Unix(1e9, 0)}
	config.Welcome.Player = protocol.Player{ID: "ann", Name: "Ann"}
	config.Credentials = Credentials{Player: config.Welcome.Player, RenewAt: tr.now.Add(time.Hour)}
	tr.machine = newMachine(&config, "mine", tr)
	tr.machine.log = new(zerolog.Nop())
	tr.on(&started{config.Welcome},
		"subscribe player.ann", "player.ann: NewConnection", "client: Welcome", "subscribe room.0")
	tr.on(&wire.NewConnection{Session: "older"})
	tr.on(&wire.NewConnection{Session: "mine"}, "readAccount", "lobby: CheckIn")
	return tr
}

func connectFree(t *testing.T, config Config) *transcript {
	t.Helper()
	tr := connect(t, config)
	tr.on(tr.standing(protocol.StateFree), "client: Standing "+protocol.StateFree, "listPresence")
	return tr
}

// The lines with which a machine takes its seat in the battle "a", and drops it.
var (
	takesSeat = []string{
		"subscribe battle.a.news", "subscribe battle.a.team.0", "battle.a: Join",
		"client: Standing " + protocol.StateInBattle, "listPresence",
	}
	dropsSeat = []string{
		"unsubscribe battle.a.news", "unsubscribe battle.a.team.0",
		"client: Standing " + protocol.StateFree, "listPresence",
	}
)

// connectInBattle returns a machine whose client has tick 10 of epoch 1 of the battle "a".
func connectInBattle(t *testing.T) *transcript {
	t.Helper()
	tr := connectFree(t, Config{})
	tr.on(protocol.Play{}, "lobby: Play", "-> seeking")
	tr.on(tr.seatIn("a"), lines(takesSeat, "-> joining for a play")...)
	tr.on(joined(1, 0), "sendBattle", "-> in battle")
	tr.on(&wire.Keyframe{Battle: "a", Generation: 1, Epoch: 1, Tick: 10}, "batch 1.10")
	return tr
}

func lines(first []string, rest ...string) []string { return slices.Concat(first, rest) }

func (tr *transcript) standing(state string) *wire.Assignment {
	tr.sequence++
	return &wire.Assignment{Standing: protocol.Standing{State: state}, LobbyEpoch: 1, Sequence: tr.sequence}
}

func (tr *transcript) seatIn(battle string) *wire.Assignment {
	tr.sequence++
	return &wire.Assignment{Seat: wire.Seat{Battle: battle}, LobbyEpoch: 1, Sequence: tr.sequence}
}

func joined(epoch, lastInput uint32) *wire.Joined {
	return &wire.Joined{
		Battle: "a", Session: "mine", Generation: 1, Epoch: epoch, LastInput: lastInput,
		SceneID: "map", Scene: []byte("{}"),
	}
}

func batch(epoch, tick uint32) *wire.Batch { return &wire.Batch{Battle: "a", Epoch: epoch, Tick: tick} }

// on steps the machine, and compares its work and any change of its state with want.
func (tr *transcript) on(message any, want ...string) {
	tr.t.Helper()
	if _, isCheck := message.(check); isCheck {
		tr.now = tr.now.Add(time.Second)
	}
	before := tr.machine.state
	var w work
	tr.machine.step(tr.now, message, &w)

	var got []string
	for _, action := range w.actions {
		got = append(got, strings.ReplaceAll(describe(action), "fogline.", ""))
	}
	if len(w.batch) > 0 {
		tr.last, _, _ = tr.last.ParseAfter(w.batch)
		got = append(got, fmt.Sprintf("batch %d.%d", tr.last.Epoch, tr.last.Tick))
	}
	for _, input := range w.inputs {
		got = append(got, fmt.Sprintf("input %d after %d", input.Input.Seq, input.PreviousSeq))
	}
	for range w.cameras {
		got = append(got, "camera")
	}
	if tr.machine.state != before {
		got = append(got, "-> "+tr.machine.state.String())
	}
	if !slices.Equal(got, want) {
		tr.t.Fatalf("on %s:\n got %q\nwant %q", nameOf(message), got, want)
	}
}

func describe(action any) string {
	switch a := action.(type) {
	case publish:
		return a.subject + ": " + nameOf(a.message)
	case sendMessage:
		return "client: " + describe(a.message)
	case subscribe, unsubscribe, probeClient, sendText, sendShared:
		return fmt.Sprintf("%s %s", nameOf(a), a)
	case askAboutFriends:
		return fmt.Sprintf("ask %s %s", a.request.Op, a.request.Args)
	case hangUp:
		return fmt.Sprint("hangUp ", a.code)
	case protocol.Standing:
		return strings.TrimSpace("Standing " + a.State + " " + a.Cause)
	case protocol.Paused:
		return strings.TrimSpace("Paused " + a.Reason)
	case protocol.Error:
		return "Error " + a.Code
	case protocol.Ended:
		return "Ended " + a.Reason
	}
	return nameOf(action)
}

func nameOf(value any) string { return reflect.Indirect(reflect.ValueOf(value)).Type().Name() }

func TestAPlayerPlaysUntilTheBattleEnds(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(batch(1, 11), "batch 1.11")
	tr.on(protocol.Input{Seq: 1}, "input 1 after 0")
	tr.on(protocol.Camera{}, "camera")
	tr.on(check{}, "input 0 after 1", "camera")
	tr.on(protocol.Play{}, "client: Error "+protocol.ErrorInBattle)
	ended := &wire.Ended{Ended: protocol.Ended{Battle: "a", Reason: protocol.EndedFinished}}
	tr.on(ended, slices.Concat([]string{"client: Ended " + protocol.EndedFinished}, dropsSeat, []string{"-> free"})...)
	tr.on(batch(1, 12))
	tr.on(check{})
	tr.on(check{})
}

func TestANewOwnerIsSentTheInputThatItLacks(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(protocol.Input{Seq: 1}, "input 1 after 0")
	tr.on(protocol.Input{Seq: 2}, "input 2 after 1")
	tr.on(protocol.Input{Seq: 3}, "input 3 after 2")
	tr.on(&wire.InputStored{Battle: "a", Generations: []uint32{1}, LastInputs: []uint32{1}})
	tr.on(&wire.Rejoin{Battle: "a", Epoch: 2}, "battle.a: Join")
	tr.on(batch(2, 11))
	tr.on(joined(2, 2), "input 3 after 2")
	tr.on(batch(1, 11))
	tr.on(joined(1, 0))
	tr.on(&wire.Keyframe{Battle: "a", Generation: 1, Epoch: 2, Tick: 12}, "batch 2.12")
}

func TestInputForTheLastBattleIsNotForwarded(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(protocol.Input{Seq: 40})
	tr.on(tr.seatIn("a"), lines(takesSeat, "-> joining")...)
	tr.on(joined(1, 0), "sendBattle", "-> in battle")
	tr.on(protocol.Input{Seq: 41})
	tr.on(protocol.Input{Seq: 1}, "input 1 after 0")
}

func TestAGapOrASlowSocketIsMendedByAKeyframe(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(batch(1, 12), "checkSocket")
	tr.on(socketChecked{idle: false}, "battle.a: Resync")
	tr.on(&wire.Keyframe{Battle: "a", Generation: 1, Epoch: 1, Tick: 13}, "batch 1.13")
	tr.on(backlogDropped{})
	tr.on(batch(1, 14), "checkSocket")
	tr.on(socketChecked{idle: false})
	tr.on(socketChecked{idle: true}, "battle.a: Resync")
}

func TestASilentBattleIsSoughtButAPausedOneIsNot(t *testing.T) {
	const keepAlive = "input 0 after 0"
	tr := connectInBattle(t)
	paused := protocol.Paused{Paused: true, Reason: protocol.PausedOperator}
	tr.on(&wire.PauseStatus{Battle: "a", Epoch: 1, Tick: 11, Paused: paused}, "client: Paused "+paused.Reason)
	tr.on(check{}, keepAlive)
	tr.on(check{}, keepAlive)
	tr.on(check{}, "battle.a: Join", "lobby: CheckIn", "client: Paused "+protocol.PausedRecovering, keepAlive)
	tr.on(batch(1, 11), "batch 1.11")
	tr.on(batch(1, 12), "client: Paused", "batch 1.12")
}

func TestAPlayIsRepeatedAndThenGivenUp(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(protocol.Play{}, "lobby: Play", "-> seeking")
	tr.on(protocol.Play{})
	tr.on(check{})
	for range giveUpAfter - retryAfter {
		tr.on(check{}, "lobby: Play", "lobby: CheckIn")
	}
	tr.on(check{}, "lobby: Leave", "client: Error "+protocol.ErrorUnavailable, "-> free")
}

func TestANewLobbyIsAskedAtOnceOnlyByThoseWhoWaitForOne(t *testing.T) {
	tr := connect(t, Config{})
	tr.on(lobbyChanged{}, "lobby: CheckIn")
	tr.on(tr.standing(protocol.StateFree), "client: Standing "+protocol.StateFree, "listPresence")
	tr.on(lobbyChanged{})
	tr.on(protocol.Play{}, "lobby: Play", "-> seeking")
	tr.on(lobbyChanged{}, "lobby: Play", "lobby: CheckIn")
}

func TestAPlayOutlivesABattleThatEndsBeforeItIsJoined(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(tr.seatIn("a"), lines(takesSeat, "-> joining")...)
	tr.on(protocol.Play{}, "battle.a: Join", "-> joining for a play")
	tr.on(&wire.Ended{Ended: protocol.Ended{Battle: "a"}}, lines(dropsSeat, "lobby: Play", "-> seeking")...)
	tr.on(&wire.PlayRejected{Cause: protocol.Error{Code: "full"}}, "client: Error full", "-> free")
}

func TestALeaveIsRepeatedUntilTheLobbyConfirmsIt(t *testing.T) {
	tr := connectInBattle(t)
	leaves := []string{"lobby: Leave", "battle.a: Disconnect", "client: Ended " + protocol.EndedLeft}
	tr.on(protocol.Leave{}, slices.Concat(leaves, dropsSeat, []string{"-> free"})...)
	tr.on(tr.seatIn("a"))
	tr.on(check{}, "lobby: Leave")
	tr.on(tr.standing(protocol.StateFree))
	tr.on(check{})
}

func TestASurrenderIsRepeatedUntilTheBattleEvictsThePlayer(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(protocol.Surrender{}, "battle.a: Surrender")
	tr.on(check{}, "battle.a: Surrender", "input 0 after 0")
	tr.on(&wire.Evicted{Battle: "a", Session: "older", Epoch: 1, Reason: protocol.EndedForfeited})
	evicted := []string{"lobby: Leave", "client: Ended " + protocol.EndedForfeited}
	tr.on(&wire.Evicted{Battle: "a", Session: "mine", Epoch: 1, Reason: protocol.EndedForfeited},
		slices.Concat(evicted, dropsSeat, []string{"-> free"})...)
}

func TestAnOvertakenAssignmentIsIgnored(t *testing.T) {
	tr := connectFree(t, Config{})
	overtaken := tr.standing(protocol.StateFree)
	tr.on(tr.seatIn("a"), lines(takesSeat, "-> joining")...)
	tr.on(overtaken)
	tr.on(&wire.Assignment{LobbyEpoch: 0, Sequence: 99})
}

func TestAReconnectingClientLearnsThatItsBattleIsOver(t *testing.T) {
	tr := connect(t, Config{ExpectedBattle: "a"})
	answer := tr.standing(protocol.StateFree)
	answer.Lost = &protocol.Ended{Battle: "a", Reason: protocol.EndedFinished}
	tr.on(answer, "client: Ended "+protocol.EndedFinished, "client: Standing "+protocol.StateFree, "listPresence")
	tr.on(answer)
}

func TestAMatchIsHeldBackUntilTheClientAnswersAProbe(t *testing.T) {
	tr := connectFree(t, Config{Responsive: true})
	late := tr.seatIn("b")
	late.Matched = true
	tr.on(late, "probeClient b")
	tr.on(tr.standing(protocol.StateFree),
		"client: Standing "+protocol.StateFree+" "+protocol.CauseNoBattle, "listPresence")

	match := tr.seatIn("a")
	match.Matched = true
	tr.on(match, "probeClient a")
	tr.on(probeAnswered("a"), "lobby: CheckIn")
	tr.on(match, lines(takesSeat, "-> joining")...)
}

func TestAQueuedPlayerKeepsTheirPlaceUntilTheyGoOffline(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(tr.standing(protocol.StateQueued), "client: Standing "+protocol.StateQueued, "listPresence")
	tr.on(check{})
	tr.on(check{}, "lobby: CheckIn")
	tr.on(stopped{}, "lobby: PlayerOffline")
}

func TestANewerConnectionReplacesThisOne(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(&wire.NewConnection{Session: "newer"}, fmt.Sprint("hangUp ", protocol.CloseReplaced))
	tr.on(stopped{requestsPending: true}, "battle.a: Disconnect")
}

func TestAClientIsNotSignedOutByItsOwnStaleConnection(t *testing.T) {
	for instance, code := range map[string]int{"phone": closeGoingAway, "laptop": protocol.CloseReplaced} {
		tr := connectInBattle(t)
		tr.machine.connection.session = newSession("mine", "phone")
		tr.on(&wire.NewConnection{Session: newSession("late", instance)}, fmt.Sprint("hangUp ", code))
	}
}

func TestASeatIsTakenBackFromAnOlderConnectionOnlyOnce(t *testing.T) {
	tr := connectInBattle(t)
	other := joined(1, 0)
	other.Session = "older"
	tr.on(other, "battle.a: Join")
	tr.on(other, fmt.Sprint("hangUp ", protocol.CloseReplaced))
}

func TestOneReadOfTheAccountRunsAtATime(t *testing.T) {
	tr := connectInBattle(t)
	tr.on(&wire.AccountChanged{})
	tr.on(accountRead{account: &accounts.Account{Name: "Ann", Version: 1}},
		"readAccount", "releaseRequests", "listPresence", "client: Profile")
	tr.on(accountRead{account: &accounts.Account{Name: "Ann", Version: 1}})
	tr.on(&wire.AccountChanged{}, "readAccount")
	tr.on(accountRead{account: &accounts.Account{Name: "Anna", Version: 2}},
		"client: Tokens", "listPresence", "client: Profile", "battle.a: Join")
}

func TestTheClientIsSentOnlyTheChangeOfARosterThatItHas(t *testing.T) {
	tr := connectInBattle(t)
	roster := func(previous, digest string) *wire.Roster {
		return &wire.Roster{
			Battle: "a", Epoch: 1, PreviousDigest: previous, Digest: digest,
			Change: []byte("change"), Full: []byte("full"),
		}
	}
	tr.on(roster("", "1"), "sendShared full")
	tr.on(roster("1", "2"), "sendText change")
	tr.on(roster("1", "2"))
	tr.on(roster("3", "4"), "sendShared full")
}

func TestABatchAndAnInputAllocateNothing(t *testing.T) {
	tr := connectInBattle(t)
	next := batch(1, 10)
	var camera any = protocol.Camera{}
	inputs := make([]any, 4*maxUnstored)
	for i := range inputs {
		inputs[i] = protocol.Input{Seq: uint32(i + 1)}
	}
	var w work
	// The first run, which is not counted, fills the log of unstored input.
	allocations := testing.AllocsPerRun(1, func() {
		for _, input := range inputs[:2*maxUnstored] {
			next.Tick++
			for _, message := range [...]any{next, input, camera} {
				tr.machine.step(time.Time{}, message, &w)
				w.reset()
			}
		}
		inputs = inputs[2*maxUnstored:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
