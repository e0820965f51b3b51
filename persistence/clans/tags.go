package clans

import (
	"strings"

	"github.com/fogline/fogline/persistence/accounts"
)

// lookAlikes lists the digits and the Latin, Greek, Cyrillic and Armenian letters that can pass for each other,
// in either case. Each group is in lower case, and its first character stands for it. Claims are stored under
// the keys that result, so a change here would let some existing tags be taken a second time.
var lookAlikes = []string{
	"aαа", "bβв", "cс", "dԁ", "eεе", "fϝ", "hηнһ", "il1|ıǀιіӏլ", "jϳј", "kκк", "mμм", "nν", "o0οоօ", "pρр",
	"qԛ", "sѕտ", "tτт", "uս", "vѵ", "wԝ", "xχх", "yυуү", "zζ", "3з", "γг", "πп", "φф",
}

// tagKey is the same for tags that look alike. A tag vouches for whoever wears it, so it is held to a
// stricter rule than a name.
func tagKey(tag string) string {
	return strings.Map(func(r rune) rune {
		for _, group := range lookAlikes {
			if strings.ContainsRune(group, r) {
				return []rune(group)[0]
			}
		}
		return r
	}, accounts.NameKey(tag))
}
