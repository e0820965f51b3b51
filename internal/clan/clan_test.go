package clan

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/formattest"
	"github.com/fogline/fogline/protocol"
)

// founded returns a closed clan whose members joined in the order lea, max, ola, oti, mia. The first
// letter of a name is that of its role.
func founded(t *testing.T) *Clan {
	c := &Clan{}
	want(t, c.Found("lea", "Wolves", "WLF", false, 0), "")
	for _, player := range []string{"max", "ola", "oti", "mia"} {
		want(t, errors.Join(c.Apply(player, 0), c.Accept("lea", player, 0)), "")
	}
	want(t, errors.Join(c.Promote("lea", "oti", "officer"), c.Promote("lea", "ola", "officer")), "")
	return c
}

func want(t *testing.T, err error, code string) {
	t.Helper()
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != code || (err == nil) != (code == "") {
		t.Errorf("got %v, want the code %q", err, code)
	}
}

func describe(c *Clan) string {
	var members []string
	for _, member := range c.Ranked() {
		members = append(members, member.Player+":"+member.Role)
	}
	return strings.Join(members, " ")
}

func TestEachChangeNeedsItsRole(t *testing.T) {
	for name, test := range map[string]struct {
		change  func(c *Clan, by string) error
		allowed string
	}{
		"invite":            {func(c *Clan, by string) error { return c.Invite(by, "new", 0) }, "ola lea operator"},
		"accept":            {func(c *Clan, by string) error { return c.Accept(by, "asks", 0) }, "ola lea operator"},
		"refuse":            {func(c *Clan, by string) error { return c.Remove(by, "asks", 0) }, "ola lea operator"},
		"remove a member":   {func(c *Clan, by string) error { return c.Remove(by, "mia", 0) }, "ola lea operator"},
		"remove an officer": {func(c *Clan, by string) error { return c.Remove(by, "oti", 0) }, "lea operator"},
		"remove the leader": {func(c *Clan, by string) error { return c.Remove(by, "lea", 0) }, "operator"},
		"promote":           {func(c *Clan, by string) error { return c.Promote(by, "mia", "leader") }, "lea operator"},
		"demote the leader": {func(c *Clan, by string) error { return c.Promote(by, "lea", "member") }, ""},
		"open":              {func(c *Clan, by string) error { return c.SetOpen(by, true) }, "lea operator"},
		"disband":           {(*Clan).Disband, "lea operator"},
	} {
		for _, by := range []string{"stranger", "asks", "max", "ola", "lea", Operator} {
			c := founded(t)
			want(t, c.Apply("asks", 0), "")
			before := fmt.Sprint(*c)
			err := test.change(c, by)
			allowed := slices.Contains(strings.Fields(test.allowed), by)
			if changed := fmt.Sprint(*c) != before; changed != allowed || (err == nil) != allowed {
				t.Errorf("%s, by %s: changed %t, error %v", name, by, changed, err)
			}
		}
	}
}

func TestTheLeadPassesToOfficersAndThenToMembers(t *testing.T) {
	c := founded(t)
	for _, left := range []string{
		"ola:leader oti:officer max:member mia:member",
		"oti:leader max:member mia:member",
		"max:leader mia:member",
		"mia:leader",
		"",
	} {
		epoch := c.Epoch
		c.Leave(c.Ranked()[0].Player)
		if describe(c) != left || c.Epoch <= epoch {
			t.Fatalf("got %q in epoch %d after %d, want %q", describe(c), c.Epoch, epoch, left)
		}
	}
	want(t, c.Found("lea", "Wolves", "WLF", false, 0), protocol.ErrorNotFound)
	want(t, c.Apply("lea", 0), protocol.ErrorNotFound)
}

func TestPassingTheLeadIsSafeToRepeat(t *testing.T) {
	c := founded(t)
	for range 2 {
		want(t, c.Promote("lea", "mia", "leader"), "")
		if got := describe(c); got != "mia:leader lea:officer ola:officer oti:officer max:member" {
			t.Error(got)
		}
	}
	want(t, c.Promote("mia", "stranger", "officer"), protocol.ErrorNotFound)
	want(t, c.Promote("mia", "max", "king"), protocol.ErrorBadRequest)
}

func TestJoiningTakesBothSidesAndAnOfferCountsOnce(t *testing.T) {
	c := founded(t)
	want(t, c.Join("new", 0), protocol.ErrorNotFound)
	want(t, c.Accept("lea", "new", 0), protocol.ErrorNotFound)
	want(t, c.Invite("ola", "new", 0), "")
	want(t, c.Accept("lea", "new", 0), protocol.ErrorNotFound)
	want(t, c.Join("new", OfferLife), protocol.ErrorNotFound)
	want(t, c.Join("new", OfferLife-1), "")
	want(t, c.Remove("ola", "new", 0), "")
	want(t, c.Join("new", OfferLife-1), protocol.ErrorNotFound)
}

func TestARemovedMemberMustApplyEvenToAnOpenClan(t *testing.T) {
	c := founded(t)
	want(t, errors.Join(c.SetOpen("lea", true), c.Remove("ola", "max", 0), c.Remove("ola", "mia", 0)), "")
	want(t, c.Join("max", OfferLife-1), protocol.ErrorNotFound)
	want(t, c.Join("max", OfferLife), "")

	want(t, errors.Join(c.Apply("mia", 0), c.Accept("ola", "mia", 0)), "")
	c.Leave("mia")
	want(t, c.Join("mia", 0), "")

	for i := range MaxOffers + 1 {
		want(t, errors.Join(c.Join(fmt.Sprint(i), 0), c.Remove("ola", fmt.Sprint(i), 0)), "")
	}
	want(t, c.Join("0", 0), "")
	want(t, c.Join("1", 0), protocol.ErrorNotFound)
}

func TestWhoeverStepsDownIsTheLastToSucceed(t *testing.T) {
	c := founded(t)
	for _, player := range []string{"ola", "lea", "lea", "stranger"} {
		c.StepDown(player)
	}
	if got := describe(c); got != "oti:leader max:member mia:member ola:member lea:member" {
		t.Error(got)
	}
	for _, player := range []string{"oti", "max", "mia", "ola"} {
		c.Leave(player)
	}
	c.StepDown("lea")
	if got := describe(c); got != "lea:leader" {
		t.Error(got)
	}
}

func TestMembersAndOffersAreBounded(t *testing.T) {
	c := founded(t)
	for i := range MaxOffers {
		want(t, c.Apply(fmt.Sprint("asks", i), 0), "")
	}
	want(t, c.Apply("late", 0), protocol.ErrorFull)
	want(t, c.Invite("lea", "guest", 0), "")
	want(t, c.Apply("late", OfferLife), "")
	if len(c.Applications) != 1 {
		t.Errorf("%d applications are kept", len(c.Applications))
	}

	want(t, c.SetOpen("lea", true), "")
	for i := len(c.Members); i < protocol.MaxClanMembers; i++ {
		want(t, c.Join(fmt.Sprint("member", i), 0), "")
	}
	want(t, c.Join("guest", 0), protocol.ErrorFull)
	want(t, c.Accept("lea", "late", OfferLife), protocol.ErrorFull)
	want(t, c.Join("max", 0), "")
}

func TestAStoredClanKeepsItsKeys(t *testing.T) {
	stored, err := json.Marshal(formattest.Filled(Clan{}))
	want(t, err, "")
	formattest.CheckGolden(t, "testdata/stored.golden", []string{string(stored)})
}
