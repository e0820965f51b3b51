package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
)

// foundClan makes an open clan with the tag WLF, and returns its id once every member has the tag.
func (n *testNode) foundClan(leader *client.Client, members ...*client.Client) string {
	n.t.Helper()
	id := do(n, leader, protocol.CreateClan{Name: "Iron Wolves", Tag: "WLF", Open: true}).Clan.ID
	n.awaitTag(leader, "WLF")
	for _, member := range members {
		do(n, member, protocol.JoinClan{Clan: id})
		n.awaitTag(member, "WLF")
	}
	return id
}

func (n *testNode) awaitTag(c *client.Client, tag string) {
	n.t.Helper()
	for await[protocol.Profile](n, c).ClanTag != tag {
		continue
	}
}

func (n *testNode) wantMembers(status protocol.ClanStatus, want string) {
	n.t.Helper()
	var got []string
	if status.Clan != nil {
		for _, member := range status.Clan.Members {
			got = append(got, member.Name+" "+member.Role)
		}
	}
	if strings.Join(got, ", ") != want {
		n.t.Errorf("the members are %q, want %q", got, want)
	}
}

func TestAClanIsFoundedJoinedAndRunAcrossGateways(t *testing.T) {
	n := startQuickQueue(t)
	far := n.addWorker("gateway")
	ann := n.enterLobby("Ann")
	bob := far.enterLobby("Bob")
	cat := far.enterLobby("Cat")
	id := do(n, ann, protocol.CreateClan{Name: " Iron  Wolves", Tag: "WLF"}).Clan.ID
	for code, bad := range map[string]protocol.CreateClan{
		protocol.ErrorNameTaken: {Name: "ｉｒｏｎ wolves", Tag: "IW"},
		protocol.ErrorTagTaken:  {Name: "Others", Tag: "wlf"},
		protocol.ErrorBadName:   {Name: "Others", Tag: "a] b"},
	} {
		wantRequestError(n, bob, bad, code)
	}
	wantRequestError(n, ann, protocol.CreateClan{Name: "Second", Tag: "2ND"}, protocol.ErrorInClan)
	found := do(n, bob, protocol.SearchClans{Query: "WOL"}).Clans
	if fmt.Sprint(found) != fmt.Sprint([]protocol.ClanSummary{{ID: id, Name: "Iron Wolves", Tag: "WLF", Size: 1}}) {
		t.Errorf("the search found %+v", found)
	}

	if status := do(n, bob, protocol.JoinClan{Clan: id}); status.Clan != nil || len(status.Applications) != 1 {
		t.Errorf("an application gave %+v", status)
	}
	await[protocol.ClanChanged](n, ann)
	if applicants := do(n, ann, protocol.GetClanStatus{}).Clan.Applicants; len(applicants) != 1 {
		t.Errorf("the applicants are %+v", applicants)
	}
	n.wantMembers(do(n, ann, protocol.InviteToClan{Player: idOf(bob)}), "Ann leader, Bob member")
	n.awaitTag(bob, "WLF")
	wantRequestError(n, bob, protocol.InviteToClan{Player: idOf(cat)}, protocol.ErrorForbidden)
	wantRequestError(n, bob, protocol.EditClan{Message: new("mine")}, protocol.ErrorForbidden)
	do(n, ann, protocol.PromoteInClan{Player: idOf(bob), Role: protocol.RoleOfficer})
	do(n, bob, protocol.EditClan{Message: new("Raid\x1b at <b>eight</b>")})
	do(n, bob, protocol.InviteToClan{Player: idOf(cat)})
	await[protocol.ClanChanged](n, cat)
	if seen := do(n, cat, protocol.GetClan{Clan: id}); seen.Message != "" || seen.Invited != nil || seen.Size != 2 {
		t.Errorf("an outsider sees %+v", seen)
	}
	if message := do(n, cat, protocol.JoinClan{Clan: id}).Clan.Message; message != "Raid at <b>eight</b>" {
		t.Errorf("the message of the day is %q", message)
	}
	n.awaitTag(cat, "WLF")

	n.createBattle("", bob)
	n.awaitOccupant(bob, func(o protocol.Occupant) bool { return o.ClanTag == "WLF" })
	testutil.Must(n.operatorService().RenameClan(n.ctx, "wlf", "", "PACK"))
	n.awaitOccupant(bob, func(o protocol.Occupant) bool { return o.ClanTag == "PACK" })
	n.leave(bob)

	do(n, bob, protocol.RemoveFromClan{Player: idOf(cat)})
	n.awaitTag(cat, "")
	do(n, cat, protocol.CreateClan{Name: "Cats", Tag: "WLF"})
	n.wantMembers(do(n, ann, protocol.LeaveClan{}), "")
	n.wantMembers(do(n, bob, protocol.GetClanStatus{}), "Bob leader")
}

func TestDisbandingRemovesAllThatAClanHad(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	id := n.foundClan(ann, bob)
	do(n, bob, protocol.Say{Channel: "clan", Text: "hello"})
	write := documents.Write{Target: documents.Target{Name: "base"}, Value: json.RawMessage(`{"walls":3}`)}
	testutil.Must(n.store.Documents.Save(n.ctx, documents.Clan(id), write))

	wantRequestError(n, bob, protocol.DisbandClan{}, protocol.ErrorForbidden)
	n.wantMembers(do(n, ann, protocol.DisbandClan{}), "")
	n.awaitTag(bob, "")
	wantRequestError(n, bob, protocol.JoinClan{Clan: id}, protocol.ErrorNotFound)
	wantRequestError(n, bob, protocol.JoinClan{Clan: uuid.NewString()}, protocol.ErrorNotFound)
	if found := do(n, bob, protocol.SearchClans{}).Clans; len(found) > 0 {
		t.Errorf("a search finds %+v", found)
	}
	n.until("the clan's data is gone", func() bool {
		return len(testutil.Must(n.store.Documents.List(n.ctx, documents.Clan(id)))) == 0 &&
			len(testutil.Must(n.store.Chat.Clan(id).Read(n.ctx, ""))) == 0
	})
	n.foundClan(bob)
}

func TestAnExportHasAPlayersClanAndLinesAndDeletionRemovesThem(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	n.foundClan(ann, bob)
	do(n, ann, protocol.Say{Channel: "clan", Text: "ann to all"})
	do(n, bob, protocol.Say{Channel: "clan", Text: "bob to all"})
	do(n, ann, protocol.Say{Channel: "whisper", Player: idOf(bob), Text: "ann to bob"})
	do(n, ann, protocol.EditClan{Message: new("ann's message")})
	await[protocol.ClanChanged](n, bob)

	export := string(testutil.Must(json.Marshal(testutil.Must(n.operatorService().ExportAccount(n.ctx, idOf(ann))))))
	for _, want := range []string{"Iron Wolves", `"role":"leader"`, "ann to all", "ann to bob", "ann's message"} {
		if !strings.Contains(export, want) || strings.Contains(export, "bob to all") {
			t.Errorf("the export lacks %q, or has another's line: %s", want, export)
		}
	}

	testutil.Must(n.operatorService().DeleteAccount(n.ctx, idOf(ann)))
	await[protocol.ClanChanged](n, bob)
	status := do(n, bob, protocol.GetClanStatus{})
	n.wantMembers(status, "Bob leader")
	if status.Clan.Message != "" {
		t.Errorf("the message of the day is still %q", status.Clan.Message)
	}
	n.wantHistory(bob, "clan", "[WLF] Bob: bob to all")
	n.wantHistory(bob, "whisper")
}
