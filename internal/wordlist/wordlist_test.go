package wordlist

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func sample() *List {
	var list List
	list.Add(Masked, "ass", "cunt", "god", "ano", "shit*", "*fuck*", "go die", "сука", "バカ", "scheiße", "cop")
	list.Add(Reserved, "admin")
	list.Add(Refused, "gold4sale")
	list.Allow("Shitake", "año")
	return &list
}

func TestDisguisesAreSeenThrough(t *testing.T) {
	list := sample()
	for line, want := range map[string]string{
		"you ASS!": "you ***!",
		"ａｓｓ 𝐚𝐬𝐬 ⓐⓢⓢ ᴀꜱꜱ":  "*** *** *** ***",
		"çüñt a\u0301ss":   "**** ****",
		"cu\u200bnt":       "*****",
		"a55 @ss sh1t":     "*** *** ****",
		"\u0441unt":        "****",
		"aaassss":          "*******",
		"a c.u.n.t, a s s": "a *******, *****",
		"shitty, unfucked": "******, ********",
		"go...die godie":   "******** *****",
		"СУКА cyкa":        "**** ****",
		"おまえﾊﾞｶだ":          "おまえ***だ",
		"SCHEISSE":         "********",
		"xXBigAssXx99":     "xXBig***Xx99",
	} {
		if got, allowed := list.Filter(line); got != want || !allowed || list.AllowsName(line) {
			t.Errorf("%q became %q, want %q", line, got, want)
		}
	}
}

func TestInnocentTextIsLeftAlone(t *testing.T) {
	list := sample()
	for _, line := range []string{
		"Scunthorpe", "a classic assassin", "CLASSIC", "good", "as soon as", "was s o", "455", "shitake", "año",
		"go diesel", "сор", "badminton", "ハカ", "", "*",
	} {
		if got, allowed := list.Filter(line); got != line || !allowed || !list.AllowsName(line) {
			t.Errorf("%q became %q", line, got)
		}
	}
}

func TestLevels(t *testing.T) {
	list := sample()
	if got, _ := list.Filter("ask an admin"); got != "ask an admin" || list.AllowsName("Real_Adm1n") {
		t.Errorf("a reserved word gave %q, or passed in a name", got)
	}
	if _, allowed := list.Filter("cheap GOLD4SALE"); allowed {
		t.Error("a refused word passed")
	}
}

func FuzzFilter(f *testing.F) {
	f.Add("a.s.s ﬃ ㍿ \u0301 sh1t")
	f.Add(strings.Repeat("1!|", 90))
	list := sample()
	list.Add(Masked, "*"+strings.Repeat("i", MaxEntryLength)+"*", "i i i i i i")
	f.Fuzz(func(t *testing.T, line string) {
		got, allowed := list.Filter(line)
		if allowed && utf8.RuneCountInString(got) != utf8.RuneCountInString(line) {
			t.Errorf("%q became %q", line, got)
		}
	})
}

func BenchmarkFilter(b *testing.B) {
	line := strings.Repeat("Meet me at the north gate, and bring 3 tanks! ", 6)
	for _, size := range []int{20, 20_000} {
		list := sample()
		for i := range size {
			spell := func(r rune) rune { return rune("etaoinshrd"[r-'0']) }
			list.Add(Masked, strings.Map(spell, fmt.Sprint(100_000+i*37)))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				list.Filter(line)
			}
		})
	}
}
