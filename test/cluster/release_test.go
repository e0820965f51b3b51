//go:build linux && long

package cluster

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// An upgrade is three storage nodes on their way from v1.0.0 to this build, and their players. Ann lives on the
// frontier, Bob is owed a reward, and Cat and Dan raid.
type upgrade struct {
	*cluster
	s1, s2, s3         *process
	newBuild           string
	ann, bob, cat, dan *regular
	frontier, raid     *battle
	// owing is a battle on an old node, which cannot pay Bob.
	owing *battle
}

func TestAnUpgradeFromTheRelease(t *testing.T) {
	release := buildRelease(t)
	u := &upgrade{cluster: newCluster(t)}
	u.useStockGames()
	u.newBuild = u.program
	u.program = release
	u.playOnTheRelease()

	u.program = u.newBuild
	u.replace(u.s1)
	u.cat = u.newRegular("Cat", u.s1)
	u.dan = u.newRegular("Dan", u.s1)
	u.useNewThingsUnderAnOldLobby()
	u.useNewThingsUnderANewLobby()
	u.loseTheOnlyNewNode()

	u.replace(u.s2)
	u.replace(u.s3) // It cannot pay Bob, so its drain takes as long as it may.
	u.checkThatNothingIsLost()
}

func (u *upgrade) replace(n *process) {
	u.awaitReplicas()
	n.stop()
	n.program = u.newBuild
	n.start()
	u.ann.awaitPlaying("frontier")
}

func (u *upgrade) account(r *regular) *accounts.Account {
	return testutil.Must(u.store().Accounts.Ledger(r.id).Account(testutil.Context(u.t, timeout)))
}

func (u *upgrade) create(args ...string) *battle {
	args = append([]string{"battle", "create"}, args...)
	return &battle{c: u.cluster, id: adminJSON[struct{ ID string }](u.cluster, args...).ID}
}

// moveTo tries again if the target was so slow to claim the battle that the lobby gave it to another node.
func (u *upgrade) moveTo(n *process, b *battle) {
	u.until("the battle is on "+n.name, func() bool {
		if b.awaitRunning().Node == n.name {
			return true
		}
		_, err := u.tryAdmin("migrate", b.id, n.name)
		if err != nil && !tooBusy(err) && !strings.Contains(err.Error(), "the battle went to") {
			u.t.Fatal(err)
		}
		return err == nil
	})
}

func (u *upgrade) takeLobbyFrom(holder *process) {
	u.admin("drain", holder.name)
	u.awaitLobbyNode()
	u.admin("undrain", holder.name)
}

func (u *upgrade) playOnTheRelease() {
	nodes := u.storageNodes()
	u.s1 = nodes[0]
	u.s2 = nodes[1]
	u.s3 = nodes[2]
	u.start(nodes...)
	if u.awaitLobbyNode() == u.s3 {
		u.takeLobbyFrom(u.s3) // Doing it later would send Ann to a new gateway.
	}
	u.ann = u.newRegular("Ann", u.s3)
	u.bob = u.newRegular("Bob", u.s3)
	u.admin("account", "grant", u.bob.id, "1000", "--op=welcome")
	mustRequest(u.bob, protocol.Buy{Game: "tanks", Item: "heavy_tank", Key: "1"})
	mustRequest(u.ann, protocol.Befriend{Player: u.bob.id})
	mustRequest(u.bob, protocol.Befriend{Player: u.ann.id})

	testutil.Check(u.t, u.ann.Play("tanks", "frontier"))
	u.frontier = u.ann.awaitPlaying("frontier")
	offset := int32(0)
	u.until("Ann has built a barricade", func() bool {
		offset = (offset + 30) % 150
		seen := u.ann.seen()
		testutil.Must(u.ann.Command("place", 0, seen.x+60+offset, seen.y+offset, 0))
		return seen.placed
	})
	u.moveTo(u.s3, u.frontier)
	u.owing = u.create("--player", u.bob.id, "--set=time_limit=30s", "--set=kill_limit=500")
	u.moveTo(u.s3, u.owing)
	u.bob.awaitPlaying("deathmatch")
	u.admin("battle", "pause", u.owing.id)
}

func (u *upgrade) useNewThingsUnderAnOldLobby() {
	if u.awaitLobbyNode() == u.s1 {
		u.t.Fatal("the lobby has gone to the new node")
	}
	u.admin("account", "grant", u.bob.id, "70", "--currency=salvage", "--op=salvage")
	for _, r := range []*regular{u.bob, u.cat, u.dan} {
		u.admin("account", "grant", r.id, "5", "--item=repair_kit", "--op=kits")
	}
	// Bob's old gateway can no longer read his account, so his client finds the new one.
	mustRequest(u.bob, protocol.ClaimGrant{Game: "tanks"})
	u.program = u.s3.program
	u.wantAdminError("format 2", "account", "grant", u.bob.id, "1", "--op=old")
	u.program = u.newBuild
	u.admin("battle", "resume", u.owing.id)

	mustRequest(u.cat, protocol.Save{Name: "settings", Value: []byte(`{"volume":7}`)})
	clan := mustRequest(u.cat, protocol.CreateClan{Name: "Iron Wolves", Tag: "WLF"}).Clan.ID
	mustRequest(u.dan, protocol.JoinClan{Clan: clan})
	mustRequest(u.cat, protocol.InviteToClan{Player: u.dan.id})
	mustRequest(u.cat, protocol.Say{Channel: "clan", Text: "hello"})
	mustRequest(u.dan, protocol.Block{Player: u.bob.id})
	mustRequest(u.dan, protocol.Report{Player: u.bob.id, Reason: "Too old"})
	u.admin("leaderboard", "submit", "tanks", "fastest_first_blood", u.cat.id, "60000", "--op=first")
	if _, err := tryRequest(u.cat, protocol.PartyInvite{Player: u.dan.id}); err == nil {
		u.t.Error("an old lobby has made a party")
	}
	u.wantAdminError("newer lobby", "battle", "create", "--player", u.cat.id, "--private", u.cat.id+"=1")
	u.moveTo(u.s1, u.frontier)
	u.ann.awaitPlaying("frontier")
}

func (u *upgrade) useNewThingsUnderANewLobby() {
	for holder := u.awaitLobbyNode(); holder != u.s1; holder = u.awaitLobbyNode() {
		u.takeLobbyFrom(holder)
	}
	u.awaitZones("the frontier has zones", func(_, dunes wire.BattleInfo) bool {
		return dunes.State == wire.BattleAsleep
	})
	// The old nodes are less busy, but cannot load this build's rules.
	for _, mode := range []string{"deathmatch", "raid"} {
		b := u.create("--mode", mode)
		if node := b.awaitRunning().Node; node != u.s1.name {
			u.t.Errorf("a new %s has gone to the old node %s", mode, node)
		}
		u.admin("battle", "end", b.id)
	}
	mustRequest(u.cat, protocol.PartyInvite{Player: u.dan.id})
	mustRequest(u.dan, protocol.PartyAccept{Player: u.cat.id})
	u.raid = u.create("--mode=raid", "--player", u.cat.id, "--player", u.dan.id, "--private", u.cat.id+"=1")
	for _, r := range []*regular{u.cat, u.dan} {
		r.awaitPlaying("raid")
		u.until(r.name+" carries kits", func() bool { return len(r.seen().carried) > 0 })
	}
	u.admin("battle", "pause", u.raid.id)
	u.wantAdminError("too old", "migrate", u.raid.id, u.s3.name)

	// Ann's gateway is old too. She is away from the citadel, which would bank her cargo.
	u.admin("zone", "send", u.ann.id, "dunes")
	dunes := u.awaitAnnOutside()
	seen := u.ann.seen()
	salvage := sim.Gift{Kind: "rich_salvage", Team: sim.Nobody, Seat: sim.Nobody, X: seen.x, Y: seen.y}
	testutil.Check(u.t, control.Give(u.t.Context(), u.bus, dunes.id, salvage))
	u.until("ten ticks have passed", func() bool { return u.ann.seen().views > seen.views+10 })
	u.owing.awaitState("waiting to pay", func(info wire.BattleInfo) bool { return info.State == wire.BattleEnding })
}

func (u *upgrade) awaitAnnOutside() *battle {
	u.until("Ann is in the dunes", func() bool {
		scene := u.ann.seen().battle.Scene
		return scene != nil && scene.World != nil && scene.World.Zone == "dunes"
	})
	return u.ann.awaitPlaying("frontier")
}

// loseTheOnlyNewNode leaves an old lobby and old nodes with a raid and four zones, which must wait for a new node.
func (u *upgrade) loseTheOnlyNewNode() {
	u.awaitReplicas()
	u.s1.kill()
	u.raid.awaitState("homeless", func(info wire.BattleInfo) bool { return info.State == wire.BattleUnplaced })
	u.s1.start()
	u.raid.awaitState("paused", func(info wire.BattleInfo) bool { return info.State == wire.BattlePaused })
	u.awaitAnnOutside()
}

func (u *upgrade) checkThatNothingIsLost() {
	t := u.t
	u.until("Bob's battle is settled", func() bool { return len(u.owing.reports()) == 0 })
	var paid []int64
	for _, line := range mustRequest(u.bob, protocol.ListLedger{}).Lines {
		if line.Detail == u.owing.id {
			paid = append(paid, line.Amount)
		}
	}
	bob := u.account(u.bob)
	if len(paid) != 1 || paid[0] == 0 || bob.Balance < 400+paid[0] || bob.Amount("salvage") != 70 ||
		bob.Inventories["tanks"]["repair_kit"] != 5 || bob.Careers["tanks"].Items["heavy_tank"] != 1 {
		t.Errorf("Bob was paid %v, and has %+v", paid, bob)
	}

	u.admin("battle", "end", u.raid.id)
	for _, r := range []*regular{u.cat, u.dan} {
		if kits := u.account(r).Inventories["tanks"]["repair_kit"]; kits != 5 {
			t.Errorf("%s had 5 kits before the raid was stopped, and has %d", r.name, kits)
		}
	}
	u.admin("battle", "verify", u.raid.id)

	u.awaitAnnOutside()
	u.admin("zone", "send", u.ann.id, "homeland")
	u.until("Ann is in the frontier that the release stored", func() bool {
		return u.ann.seen().battle.ID == u.frontier.id
	})
	// The citadel banks her cargo only if she has arrived near it.
	u.until("Ann has her 80 salvage", func() bool {
		total := u.account(u.ann).Amount("salvage")
		for _, item := range u.ann.seen().carried {
			total += int64(item.Count)
		}
		return total == 80
	})
	if !bytes.Contains(u.admin("inspect", u.frontier.id), []byte(`"barricade"`)) {
		t.Error("Ann's barricade is gone")
	}
	if zones := adminJSON[[]wire.BattleInfo](u.cluster, "zone", "list"); len(zones) != 4 {
		t.Errorf("the zones are %+v", zones)
	}
	u.checkSocialState()
}

func (u *upgrade) checkSocialState() {
	t := u.t
	u.until("Cat has her party", func() bool { return len(u.cat.seen().party.Members) == 2 })
	mustRequest(u.cat, protocol.Say{Channel: "party", Text: "again?"})
	mustRequest(u.ann, protocol.Say{Channel: "whisper", Player: u.bob.id, Text: "psst"})
	u.until("both lines are heard", func() bool {
		return slices.Contains(u.dan.seen().heard, "again?") && slices.Contains(u.bob.seen().heard, "psst")
	})
	for what, holds := range map[string]bool{
		"friend":    len(mustRequest(u.ann, protocol.ListFriends{}).Friends) == 1,
		"document":  bytes.Contains(mustRequest(u.cat, protocol.Load{Name: "settings"}).Value, []byte("volume")),
		"clan line": len(mustRequest(u.dan, protocol.GetChatHistory{Channel: "clan"}).Lines) == 1,
		"block":     len(mustRequest(u.dan, protocol.ListBlocked{}).Players) == 1,
		"score":     mustRequest(u.cat, protocol.GetScores{Game: "tanks", Board: "fastest_first_blood"}).Count == 1,
		"report":    bytes.Contains(u.admin("report", "list"), []byte("Too old")),
	} {
		if !holds {
			t.Errorf("the %s is gone", what)
		}
	}
}

func TestABattleDoesNotStartOnceAnOldLobbyHasDroppedItsPrivateData(t *testing.T) {
	release := buildRelease(t)
	c := newCluster(t)
	c.useStockGames()
	hub := c.natsNode("hub", "--roles", "gateway")
	testutil.Check(t, hub.launch())
	c.until("the hub is alive", func() bool { return hub.answersOK("/healthz") })
	oldLobby := c.worker("old", "--roles", "lobby")
	oldLobby.program = release
	newLobby := c.worker("new", "--roles", "lobby")
	worker := c.worker("worker", "--roles", "battle")
	c.start(newLobby, worker)
	c.awaitLobbyNode()
	oldLobby.start()
	ann := c.newRegular("Ann", hub)

	// The new lobby lists the battle and dies. The worker never gets to read the order to run it.
	order := &wire.CreateBattle{ID: testutil.Must(uuid.NewV7()).String()}
	order.SetPlayers([]string{ann.id}, []wire.NewEntrant{{Data: []byte("1")}})
	orders := testutil.Must(c.conn.SubscribeSync(wire.NodeSubject(worker.info().ID)))
	spare := c.worker("spare", "--roles", "battle")
	worker.freeze()
	testutil.Check(t, c.bus.Publish(wire.LobbySubject, order))
	c.until("the battle is listed", func() bool {
		message, err := orders.NextMsg(tickTime)
		return err == nil && bytes.Contains(message.Data, []byte(order.ID))
	})
	newLobby.kill()
	oldLobby.freeze()
	worker.kill()
	testutil.Check(t, spare.launch())
	c.until("the spare is alive", func() bool { return spare.answersOK("/healthz") })
	replies := testutil.Must(c.conn.SubscribeSync(wire.LobbySubject))
	oldLobby.wake()

	c.until("the spare declines the battle", func() bool {
		if ann.seen().battle.ID == order.ID {
			t.Fatal("the battle has started without its private data")
		}
		for {
			message, err := replies.NextMsg(tickTime)
			if err != nil || bytes.Contains(message.Data, []byte("dropped the players' private data")) {
				return err == nil
			}
		}
	})
}
