var Eo=class extends Error{};function Te(t){throw new Eo(t)}var Ll=t=>t<=4294967295?t:Te("a number is over 32 bits"),Dl=t=>t>>>1^-(t&1),Js=t=>!!t.recent&&!t.wrap,
qn=(t,e)=>e<<-(t.wrap??0)>>>-(t.wrap??0)|0,Do=(t,e)=>e<<-(t.wrap??0)>>-(t.wrap??0),An=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.
bytes.length}byte(){return this.bytes[this.#e++]??Te("the batch ends early")}uvarint(){for(let e=0,n=1;;n*=128){let o=this.byte();if(e=Ll(e+(o&127)*n),o<128)return e}}take(e){
return e>this.bytes.length-this.#e&&Te("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},Rn=class{constructor(e=new Uint8Array){
this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(e=0){let n=e;for(;!this.bit();)n++,n>32&&Te("a number is over 32 bit\
s");let o=1;for(let i=0;i<n;i++)o=o*2+this.bit();return Ll(o-2**e)}signed(e=0){return Dl(this.unsigned(e))}step(){return-Dl(this.unsigned()+1)|0}whole(e,n){let o=this.
signed(e.order);return qn(e,Js(e)?o+n:o)}};var Zs={skip:1,model:2,kind:3};function Rl(t,e,n,o,i){let r=e.map(a=>a.slopes.some(Boolean)?t.bit()?Al(t,Bl(a)):Bl(a):a);for(let a=e.length;t.bit();){a-=1+t.unsigned(
Zs.skip);let l=r[a]??Te("a change is before the first object");r[a]=t.bit()?void 0:Al(t,l)}let s=r.filter(a=>a!==void 0);for(let a=e.at(-1)?.id??0;t.bit();)a=a+
t.signed(o)+1>>>0,s.push(Qs(t,a,s,n,i));return s.sort((a,l)=>a.id-l.id),s.some((a,l)=>a.id===s[l-1]?.id)&&Te("an id was created while held"),s}function Bl(t){let{
fields:e,values:n,slopes:o}=t;return{...t,values:e.map((i,r)=>qn(i,(n[r]??0)+(o[r]??0)))}}function Al(t,e){let n=[...e.values],o=[...e.slopes],i=[];for(let[r,s]of e.
fields.entries())if(s.smooth){let a=t.signed();n[r]=qn(s,(n[r]??0)+a),o[r]=Do(s,(o[r]??0)+a)}else i.push([r,s]);for(let r=i.length;t.bit();){r-=1+t.unsigned();let[
s,a]=i[r]??Te("a change is before the first field");n[s]=qn(a,(n[s]??0)+t.step())}return{...e,values:n,slopes:o}}function Qs(t,e,n,o,i){let r=t.bit()?n.at(-1-t.
unsigned(Zs.model))??Te("a model is not held"):void 0,s=r?.kind??t.unsigned(Zs.kind),a=o[s]??Te("a kind is not in the schema"),l=[],d=[];for(let[c,f]of a.entries()){
let h=!r||Js(f);l.push(h?t.whole(f,i):qn(f,(r.values[c]??0)+t.signed(f.near))),d.push(f.smooth?Do(f,(r?.slopes[c]??0)+t.signed()):0)}return{id:e,kind:s,fields:a,
values:l,slopes:d}}var Lo={objects:[],events:[],marks:new Set},Xs={mark:5,regionId:8},ea=128;function Bo(t,e,n,o=0){let i=Rl(t,e.objects,n.objects,o,n.tick),r=[...e.events];for(;t.
bit();)r.push(Qs(t,0,r,n.events,n.tick));return{objects:i,events:r.slice(e.events.length),marks:Ch(t,e.marks)}}function Ch(t,e){let n=new Set(e);for(let o=0;t.bit();)
o=o+t.unsigned(Xs.mark)>>>0,n.delete(o)||Te("a mark was removed while not held");for(let o=0;t.bit();)o=o+t.unsigned(Xs.mark)>>>0,n.has(o)&&Te("a mark was creat\
ed while held"),n.add(o);return n}function ql(t){let[e=0,n=0,o=0,i=0]=t;return t.length===4&&e<=o&&n<=i&&Math.max(o,i)<=ea?{left:e,top:n,right:o,bottom:i}:Te("a\
 window is not a block of regions")}function $l(t,e,n,o){let i=new An(t),r=new Map;for(let s=e.top;s<e.bottom;s++)for(let a=s*ea+e.left;a<s*ea+e.right;a++){let l=new Rn(
i.take(i.uvarint()));r.set(a,Bo(l,n.get(a)??Lo,o,Xs.regionId))}return i.done?r:Te("there are more regions than the window has")}var Il=1,ta=2,Ti=128,Nt={team:1,seat:2,overview:3,own:4,window:5,regions:6},zl={team:Lo,seat:Lo,own:Lo,regions:new Map},fn={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Fl=([t=0])=>t===Il||t===ta||t>=Ti,Si=class{#e;#t;#n;#o;#i=fn;#r=zl;#s=!1;constructor(e){
this.#e=e.kinds?.map(n=>n.fields??[])??[],this.#t=e.kinds?.map(n=>n.private??[])??[],this.#o=e.events??[],this.#n=this.#o.map(({fields:n})=>n?.map(o=>({...o,smooth:!1}))??
[])}apply(e){let n;try{n=this.#a(new An(e))}catch(o){if(!(o instanceof Eo))throw o;n="malformed"}return n!=="stale"&&(this.#s=typeof n=="object"),typeof n=="obj\
ect"&&(this.#i=n),n}#a(e){let n=e.byte();if(n>=Ti){let r=this.#i.tick+1;return this.#s&&n===Ti+r%Ti?this.#l(e,this.#i.epoch,r):"gap"}let o=e.uvarint(),i=e.uvarint();
return n!==Il&&n!==ta?"malformed":o<this.#i.epoch?"stale":n===ta?this.#l(e,o,i,fn,zl):!this.#s||o>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#l(e,o,i)}#l(e,n,o,i=this.#i,r=this.#r){let s=xh(e),a=$=>new Rn(s.get($)),l={objects:this.#e,events:this.#n,tick:o},d=a(Nt.seat),c=s.get(Nt.window),f=d.bit()?
i.ack+d.step()>>>0:i.ack,h=c?ql(c):i.window;this.#r={team:Bo(a(Nt.team),r.team,l),seat:Bo(d,r.seat,{...l,objects:this.#t}),own:Bo(a(Nt.own),r.own,l),regions:$l(
s.get(Nt.regions)??new Uint8Array,h,r.regions,l)};let{team:p,seat:u,own:v,regions:B}=this.#r,A=[p,v,...B.values()];return{epoch:n,tick:o,ack:f,window:h,objects:B.
size?Mh(A):p.objects,marks:new Set(A.flatMap(({marks:$})=>[...$])),events:A.flatMap($=>this.#c($)),privateObjects:u.objects,privateEvents:this.#c(u),overview:s.
has(Nt.overview)?Ph(a(Nt.overview)):i.overview}}#c({events:e}){return e.flatMap(({kind:n,values:o})=>{let i=this.#o[n];return i?[{kind:n,signal:i,values:o}]:[]})}},
Mh=t=>t.flatMap(({objects:e})=>e).sort((e,n)=>e.id-n.id).filter((e,n,o)=>e.id!==o[n-1]?.id);function xh(t){let e=new Map;for(;!t.done;){let n=t.byte();e.has(n)&&
Object.values(Nt).includes(n)&&Te("a section appears twice"),e.set(n,t.take(t.uvarint()))}return e}function Ph(t){let e=[];for(let n=t.unsigned();n>0;n--)e.push(
[t.unsigned(),t.unsigned()]);return e}var Th=32,$n=class{constructor(e,n){this.requestKeyframe=n;this.#e=new Si(e)}requestKeyframe;#e;#t=0;read(e){if(!Fl(e))return;let n=this.#e.apply(e);if(typeof n==
"object")return this.#t=0,n;n!=="stale"&&(this.#t%Th===0&&this.requestKeyframe(),this.#t++)}};var Nl="/signin";function zn(t,e){let n=t.per||1;return t.unit==="px/tick"?n*e/1e3:t.unit==="turn"?n/360:n}var Oi=class{name;traits;placedBy;slots=new Map;constructor(e,n){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(o.find(({name:i})=>i==="body.x")??
o[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?e.private:e.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:zn(s,n)})}}};var jl=(t,e,n,o)=>na(16,[t,e],[n,o]),Hl=(t,e,n)=>na(17,[t,e],n),_l=(t,e,n,o)=>na(18,[],[t,e,n,o]);function na(t,e,n){let o=n.map(i=>i<<1^i>>31);return Uint8Array.
from([t,...[...e,...o].flatMap(Gl)])}function Gl(t){return t>>>7?[t&127|128,...Gl(t>>>7)]:[t]}var Wl=32,Ei=class{constructor(e,n){this.scene=e;this.send=n;this.#l=setInterval(()=>{this.#a+=e.tick_ms,(this.#i||this.#a+e.tick_ms>250)&&this.#f(),this.#r&&this.#s&&
(this.#s=!this.#d(_l(...this.#r)))},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#i=!1;#r;#s=!1;#a=0;#l;hold(...e){let n=this.#m(e);n!==this.#t&&(this.#t=n,this.#f())}aim(e,n){
this.#i||=Math.round(e)!==this.#n||Math.round(n)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(n)}look(e,n,o,i){if(!this.scene.map.region)return;let r=a=>Math.
round(a/Wl)*Wl,s=[r(e),r(n),r(Math.abs(o)),r(Math.abs(i))];this.#s||=s.some((a,l)=>a!==this.#r?.[l]),this.#r=s}command(e,n={},o=[]){let i=this.scene.schema.commands??
[],r=i.findIndex(d=>d.name===e);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(d=>Math.round((n[d.name]??0)*zn(d,this.scene.tick_ms))),l=i[r]?.list;return o.length>
(l?64-s.length:0)?!1:(l&&a.push(...o.map(d=>Math.round(d*zn(l,this.scene.tick_ms)))),this.#e++,this.#d(Hl(this.#e,r,a)))}resume(e){this.#t=this.#m(e.#c),this.#e=
0,this.aim(e.#n,e.#o),this.#r=e.#r,this.#s=!0,this.#f()}carryOn(e){this.hold(...e.#c)}stop(){clearInterval(this.#l),this.#l=void 0}get#c(){return this.scene.schema.
keys?.filter((e,n)=>this.#t&1<<n)??[]}#m(e){return this.scene.schema.keys?.reduce((n,o,i)=>e.includes(o)?n|1<<i:n,0)??0}#f(){this.#i=!1,this.#a=0,this.#e++,this.#d(
jl(this.#e,this.#t,this.#n,this.#o))}#d(e){return this.#l!==void 0&&this.send(e)}};function Ao(t,e){return t%e}var Ot=class t{constructor(e,n,o,i,r=[],s=new Uint8Array){this.width=e;this.height=n;this.cell=o;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(n/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let n=o=>Uint8Array.from(atob(o??""),i=>i.charCodeAt(0));
return new t(e.width,e.height,e.cell,n(e.heights),e.textures,n(e.ground))}cellHeight(e,n){return this.heights[this.#e(e,n)]??0}textureAt(e,n){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(n/this.cell))]??0]}nearest({x:e,y:n}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
n))}}clears(e,n){let o=Math.ceil(Math.hypot(n.x-e.x,n.y-e.y)/this.cell);for(let i=1;i<o;i++){let r=s=>e[s]+(n[s]-e[s])*i/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,n){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,n))*this.columns+o}heightAt(e,n){let o=e/this.cell-
.5,i=n/this.cell-.5,r=Math.floor(o),s=Math.floor(i),a=o-r,l=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,d=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return l+(d-l)*(i-s)}};var nt=class{#e={};on(e,n,o){let i=this.#e[e]??new Set;this.#e[e]=i.add(n);let r=()=>i.delete(n);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(n=>{let o=this.on(e,(...i)=>{o(),n(i[0])})})}emit(e,...n){for(let o of this.#e[e]??[])o(...n)}};var Di=class{constructor(e,n,o){this.id=e;this.kind=n;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let n=this.kind.slots.get(e);return n!==void 0&&
(!n.isPrivate||this.private!==void 0)}get(e,n=0){let o=this.kind.slots.get(e),i=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||i===void 0)return n;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,s=r===void 0?0:Do(o.field,r-i);return(i+s*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var In=class extends nt{constructor(n,o){super();this.scene=n;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=fn;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:n,region:o=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,l=o/2,d=Math.ceil(n/l);return this.
frame.overview.flatMap(([c,f],h)=>{let p=(h%d+.5)*l,u=(Math.floor(h/d)+.5)*l,v=p>i*o&&p<s*o&&u>r*o&&u<a*o;return c+f>0&&!v?[{x:p,y:u,size:l,friends:c,others:f}]:
[]})}secondsUntil(n){return(n-this.tick)*this.scene.tick_ms/1e3}having(n){return[...this.entities.values()].filter(o=>o.has(n))}apply(n){let{entities:o,marks:i}=this,
r=this.frame!==fn&&n.tick===this.frame.tick,s=this.#e(n);this.marks=new Map([...n.marks].map(a=>[a,i.get(a)??this.#t(a)])),this.cut=n.epoch!==this.frame.epoch||
n.tick>this.frame.tick+1,this.frame=n;for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(o.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...n.events,...n.privateEvents])this.emit("event",this.#n(a));this.emit("tick",n)}#e(n){let o=new Map(n.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:l}of n.objects){let d=this.kinds[a];if(!d)continue;let c=this.entities.get(s),f=c?.kind===d?c:new Di(s,d,this),h=o.get(s);(f!==c||
!Vl(f.shared,l)||!Vl(f.private,h))&&r.push(f),f.shared=l,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#t(n){let{width:o,mark_size:i}=this.scene.
map,r=Math.ceil(o/i);return{id:n,size:i,x:(n%r+.5)*i,y:(Math.floor(n/r)+.5)*i}}#n({signal:n,values:o}){let i=n.fields?.map((r,s)=>[r.name,(o[s]??0)/zn(r,this.scene.
tick_ms)]);return{name:n.name,values:Object.fromEntries(i??[])}}};function Vl(t,e){return t===e||t!==void 0&&e!==void 0&&t.every((n,o)=>n===e[o])}var Fn=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:e,seat:n,team:o,scene:i},r){this.watched=
!r,this.id=e,this.seat=n,this.team=o,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new Oi(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,
traits:a})=>[s,a])),this.terrain=Ot.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new In(
i,this.kinds),this.controls=new Ei(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:e,seat:n,scene:o}){return e===this.id&&n===this.seat&&JSON.stringify(o)===
JSON.stringify(this.scene)}leadsTo({id:e,scene:n}){let o=n.game===this.scene.game&&n.mode===this.scene.mode;return e!==this.id&&o&&n.world!==void 0&&this.scene.
world!==void 0}get zone(){let{world:e}=this.scene;return e?.zones?.find(({name:n})=>n===e.zone)}teamOf(e){return Ao(e,this.scene.teams)}};var ot={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ye={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200};var Li=class{constructor(e){this.original=e}original;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}prefer(e){this.gateways=[...new Set([...e,...this.
gateways])]}markLost(e){this.#n=[...this.#n.filter(n=>n!==e),e],this.#t=[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(
r)),this.original]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),...this.#n];let i=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(e=i*(1+Math.random())/
2)}let n=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:e,timeoutMs:n}}#o(e){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var Ul=[...Object.values(ot),1002,1007,1008,1009],Oh=["banned","bad_token"],Bi={code:1006,reason:"the server does not answer"},Eh=500,Dh={beforePing:2,afterPing:3},
Lh={beforePing:4,afterPing:10},Bh=4,Ah=2,Kl=1e4,Rh=6e3,Ai=class extends nt{constructor(n,o){super();this.options=n;this.isUrgent=o;if(this.#e=new Li(n.url),this.#t=
n.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${n.reconnectMs}`);this.#n=n.login,this.#i=n.token,this.#r=n.refreshToken,
this.battle=n.battle,this.#l=n.battle!==void 0&&this.#t>0,this.#m=!this.#l,this.#b(n.url,Kl)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#n;#o=Math.
random().toString(36).slice(2);#i;#r;#s;#a="";#l;#c=!1;#m;#f=!1;#d;#h;#p;#u=0;#y=0;#g=0;send(n){return!this.online||this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.
send(n instanceof Uint8Array?n:JSON.stringify(n)),!0)}storeTokens({token:n,refresh_token:o}){this.#n=void 0,this.#i=n,this.#r=o,this.emit("tokens",{token:n,refresh_token:o})}close(){
clearTimeout(this.#p),this.#S()}#b(n,o){let{WebSocket:i=WebSocket}=this.options,r=new i(n);this.#s=r,this.#a=n,this.#h=setTimeout(()=>this.#w(Bi),o),this.#f=!1,
r.binaryType="arraybuffer",r.onopen=()=>this.#v(r),r.onerror=()=>{};let s;r.onclose=({code:a,reason:l})=>this.#w({code:a,reason:l,...s&&{refusal:s}}),r.onmessage=
({data:a})=>{if(this.#y=0,this.#g=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let l=JSON.parse(a);l.type==="error"&&(!this.online||Oh.includes(
l.code))?s=l:this.#x(l)}}#v(n){this.#f=!0,this.#m&&(clearTimeout(this.#h),this.#h=setTimeout(()=>this.#w(Bi),Kl));let o={type:"hello",protocol:1,name:this.options.
name,login:this.#n,token:this.#i,refresh_token:this.#r,battle:this.battle,responsive:!0,instance:this.#o,follow_friends:this.followsFriends};n.send(JSON.stringify(
o))}#x(n){switch(n.type){case"welcome":this.online=!0,this.#m&&this.#C(),this.#m=!1,this.#e.gateways=n.gateways??[],this.#l=this.#t>0,this.#u=0,this.#k();break;case"\
gateways":this.online?this.#e.gateways=n.urls??[]:(this.#e.prefer(n.urls??[]),this.#f=!1);break;case"pong":this.ping=Yl()-n.id>>>0;break}this.emit("message",n),
(n.type==="welcome"||n.type==="tokens")&&this.storeTokens(n)}#k(){clearTimeout(this.#h),this.#h=setTimeout(()=>{this.#u++,this.#y++,this.#k()},Eh),this.#u===Ah&&
this.#C();let n=this.#l&&this.isUrgent()?Dh:Lh,o=this.#y>=n.beforePing;o&&this.#g++,o&&this.#g>n.afterPing?this.#w(Bi):(this.#g===1||this.#u%Bh===0)&&this.send(
{type:"ping",id:Yl()})}#C(){clearTimeout(this.#p),this.#p=void 0,this.#c=!1,this.#d=void 0,this.#e.reset()}#w(n){let o=this.online;if(this.#S(),this.#m){this.#P(
n);return}if(!this.#l||this.#c||Ul.includes(n.code)){this.#M(n);return}n.refusal&&(this.#d=n),this.#p??=setTimeout(()=>this.#O(n),Math.min(this.#t,2**31-1)),o&&
this.#e.markLost(this.#a),this.#T(),o&&this.emit("lost",n)}#P(n){let o=n===Bi&&this.#p===void 0;if(this.#f||o||Ul.includes(n.code)){this.#M(n);return}if(n.refusal&&
(this.#d=n),this.#c){this.#M(this.#d??n);return}this.#p??=setTimeout(()=>{this.#c=!0,this.#f||this.#M(this.#d??n)},Rh),this.#T()}#T(){let{url:n,pauseMs:o,timeoutMs:i}=this.#e.
next();this.#h=setTimeout(()=>{try{this.#b(n,i)}catch{this.#T()}},o)}#O({code:n}){this.#c=!0;let o={code:n,reason:`no gateway answered for ${this.#t/1e3} s`};this.
online||this.#M(this.#d??o)}#M(n){this.close(),this.emit("closed",n)}#S(){clearTimeout(this.#h);let n=this.#s;this.online=!1,this.#s=void 0,this.ping=void 0,n&&
(n.onopen=null,n.onmessage=null,n.onclose=null,n.close(1e3))}},Yl=()=>performance.now()>>>0;var Jl=["friends","befriend","unfriend"];function Zl(t,e){if(t?.friends?.some(({id:n})=>n===e.id))return{...t,friends:t.friends.map(n=>n.id===e.id?e:n)}}var Se=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:n,retry_after:o}){super(n),this.code=e,this.retryAfter=o}},Ri=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,n){return new Promise((o,i)=>{let r=++this.#t,s={type:"request",id:r,op:e,args:n};if(this.#n)throw Ql();let[a,l]=e===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(s)).length>a)throw new Se({code:l,message:`that is too long to send; \
the most is ${a} bytes`});let d={message:s,sent:!1,resolve:o,reject:i};this.#e.set(r,d),d.sent=this.send(s)})}flush(){for(let e of this.#e.values())e.sent||=this.
send(e.message)}answer({id:e,result:n,error:o}){let i=this.#e.get(e);this.#e.delete(e),o?i?.reject(new Se(o)):i?.resolve(n??{})}failSent(){let e={code:"unavaila\
ble",message:"the connection was lost before the answer came"};for(let[n,{sent:o}]of this.#e)o&&this.answer({id:n,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.
values())e(Ql());this.#e.clear()}},Ql=()=>new Se({code:"closed",message:"the client is closed"});function Nn(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var Ro=class extends nt{welcome;tokens;profile;standing;party;friends;battle;pause;#e;#t=new Ri(e=>this.#e.send(e));#n;#o=!1;#i=!1;#r;#s;#a=!1;constructor(e){super();
let n=new Ai(e,()=>this.battle!==void 0||this.#r!==void 0);n.on("message",o=>this.#c(o)),n.on("binary",o=>this.#u(o)),n.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),n.on("lost",o=>{this.#t.failSent(),this.#o=!1,this.#i=!0,this.emit("reconnecting",o)}),n.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#e=
n}get ping(){return this.#e.ping}get reconnecting(){return this.#i}play(e,n,{parameters:o,vehicle:i}={}){this.#r={type:"play",game:e,mode:n,parameters:o,vehicle:i},
this.#a=!1,this.#g(this.#r)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(e,...[n]){e==="friends"&&(this.#e.followsFriends=!0);let o=await this.#t.
make(e,n);return Jl.includes(e)&&(this.friends=o),(e==="change_password"||e==="sign_out_everywhere"||e==="unlink")&&this.#e.storeTokens(o),o}close(){this.#o=!1,
this.#i=!1,this.#y(),this.#e.close(),this.#t.close()}#l(e){this.#r=void 0,this.#s=this.#e.battle===void 0?void 0:e,this.#g({type:e})}#c(e){switch(e.type){case"w\
elcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,this.emit("profile",e);break;case"standing":this.standing=e,this.emit(
"standing",e);break;case"party":this.party=e,this.emit("party",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("games");break;case"fri\
ends":this.friends=e,this.emit("friends",e);break;case"presence":{let n=Zl(this.friends,e);n&&(this.friends=n,this.emit("presence",e));break}case"clan_changed":
this.emit("clan_changed",e);break;case"chat":this.emit("chat",e);break;case"notice":this.emit("notice",e);break;case"reward":this.emit("reward",e);break;case"ba\
ttle":this.#f(e);break;case"roster":this.#d(e.seats??[]);break;case"roster_change":{let n=new Set(e.freed),o=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!n.
has(i));this.#d([...o,...e.seats??[]]);break}case"carried":this.battle?.id===e.battle&&(this.battle.carried=e,this.emit("carried",e));break;case"paused":this.#h(
e);break;case"gate_refused":this.emit("gateRefused",e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),this.#p(),this.emit(
"ended",e);break;case"error":{let n=this.#a&&e.code==="in_battle";if(this.#a=!1,n)break;this.#r=void 0,this.emit("refused",e);break}}this.#i&&this.#o&&this.welcome&&
(this.#i=!1,this.emit("reconnected",this.welcome))}#m(e){let n=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#a=this.#r!==void 0,this.#p()),this.#t.
flush(),n&&this.emit("welcome",e)}#f(e){let n=this.battle,o=this.#e.battle===e.id,i=!o&&n?.leadsTo(e)===!0;!o&&!i&&(this.#r=void 0,this.#s=void 0),this.#e.battle=
e.id,this.#n=new $n(e.scene.schema,()=>this.#g({type:"resync"}));let r=n?.continuesIn(e)?n:new Fn(e,s=>this.#g(s));this.battle=r,r!==n&&n?.controls.stop(),this.#p(),
n&&o&&(r.roster=n.roster,r.controls.resume(n.controls)),n&&i&&r.controls.carryOn(n.controls),this.pause&&this.#h({paused:!1}),r!==n&&this.emit("battle",r)}#d(e){
this.battle&&(e.sort((n,o)=>n.seat-o.seat),this.battle.roster=new Map(e.map(n=>[n.seat,n])),this.emit("roster",this.battle))}#h(e){this.pause=e.paused?e:void 0,
this.emit("paused",e)}#p(){this.#o||(this.#o=!0,this.#s&&this.#g({type:this.#s}),this.#r&&this.#g(this.#r))}#u(e){let n=this.#n?.read(e);n&&this.battle?.view.apply(
n)}#y(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#n=void 0,this.#e.battle=void 0,this.#s=void 0}#g(e){return this.#o&&this.#e.send(
e),this.#o}};function dt(t,e,n=0){let o=Math.max(0,-t.secondsUntil(e.get("fog.since"))-n),i=e.kind.traits.projectile?.gravity??0,r=s=>e.get(`projectile.${s}`)+e.get(`project\
ile.v${s}`)*o;return{x:r("x"),y:r("y"),z:r("z")-i*o*o/2}}var qh=.008;function oa(t,e,n,o=3){for(let i=0;i<=o;i+=qh){let r=dt(t,e,-i),s=n.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function qo(t,e,n){let{placedBy:o,traits:i}=e.kind;if(o===void 0)return;if(o==="projectile")return dt(t,e);let r=e.get(`${o}.x`),
s=e.get(`${o}.y`),a=i.flight?.altitude??i.body?.altitude??0,l=e.get(`${o}.z`,n.heightAt(r,s)+e.get(`${o}.lift`,a));return{x:r,y:s,z:l}}var $o=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#o={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#o.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}isBetweenBursts(e){return this.#i?this.#n.origin-this.#i.originBefore>1e3&&e-
this.#i.improvedAt<500:!1}get#r(){return this.#n.origin-(this.#o.origin??this.#n.origin)}noteArrival(e,n){let o=n-e*this.tickMs;n-this.#n.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),o]),Number.isFinite(this.#n.at)&&this.#s(o,n),this.#n={tick:e,at:n,origin:o}}tickAt(e){let{tickMs:n}=this,o=Math.max(0,e-this.#o.at),i=this.#o.
tick+o/n,r=(e-this.#a())/n-1,s=r-i,a=Math.abs(s)*n>1e3?r:i+s*Math.min(1,o/500),l=Math.min(Math.max(a,this.#o.tick),this.#n.tick);return this.#o={tick:l,at:e,origin:this.#n.
origin,drift:this.#r},this.#t=this.#e,l}jumpToTarget(){this.#o.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#s(e,n){let o=this.#n.origin;e-
o>1e3?this.#i={originBefore:o,earliestOrigin:e,improvedAt:Number.NEGATIVE_INFINITY}:this.#i&&e<this.#i.earliestOrigin-this.tickMs&&(this.#i={...this.#i,earliestOrigin:e,
improvedAt:n})}#a(){let{origin:e}=this.#n,n=this.#e.filter(o=>Math.abs(o-e)<=300).sort((o,i)=>o-i);return n[Math.floor(n.length*.98)]??e}};var hn=class extends In{constructor(n,o=()=>performance.now()){super(n.scene,n.kinds);this.now=o;this.#t=new $o(n.scene.tick_ms),n.on("tick",i=>this.#s(i)),n.frame!==
fn&&this.#s(n.frame)}now;#e=[];#t;#n=-1;#o=!1;advance(n=this.now()){let{fellBehind:o,catchingUp:i}=this.#t;this.#o||=o;let r=this.#o&&(o||i||this.#t.isBetweenBursts(
n));r&&this.#t.discardNewSamples(),this.#o&&this.#t.jumpToTarget();let s=this.#t.tickAt(n);if(r)return;for(this.#o&&this.#a(s);this.#e[0]&&this.#i(this.#e[0],s);)
this.#l(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:l,kind:d,values:c}of a.
objects){let f=this.entities.get(l);f&&f.kind===this.kinds[d]&&!Ih(f,c)&&(f.upcoming=c)}}}#i(n,o){return this.#r(n,o)||n.epoch!==this.frame.epoch}#r(n,o){return n.
tick<=o||n.epoch!==this.#n}#s(n){n.epoch!==this.#n&&(this.#t=new $o(this.scene.tick_ms)),this.#n=n.epoch,this.#t.noteArrival(n.tick,this.now()),this.#e.push(n),
!(this.#e.length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#o=!0)}#a(n){for(;this.#e[1]&&this.#r(this.#e[1],n);)this.#e.shift();this.#o=!1;let o=this.#e.shift();
this.#l(o&&{...o,events:[],privateEvents:[]})}#l(n){this.fraction=0,n&&this.apply(n)}},zh=96;function Ih({kind:t,shared:e},n){return["x","y"].some(o=>{let i=t.slots.
get(`${t.placedBy}.${o}`);return i!==void 0&&Math.abs((n[i.index]??0)-(e[i.index]??0))>zh*i.steps})}async function zo(t){return(await ed(Xl(t,Nl))).methods??[]}function ia(t,e,n){let o=Xl(t,e);return o.searchParams.set("return",n),ed(o)}function Xl(t,e){let n=new URL(
t);return n.pathname=n.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(e.replace(/^\//,""),n)}async function ed(t){let e=await fetch(t);if(e.ok)
return e.json();let n={code:"unavailable",message:`the server cannot be reached (status ${e.status})`};throw new Se(await e.json().catch(()=>n))}var td=2e3,Nh=8,Io=class extends nt{showing;battle;#e;#t;#n=new Map;#o;#i;#r=0;#s={battleMs:0,realMs:0};constructor({url:e,ticket:n,cue:o,WebSocket:i=WebSocket}){
super();let r=new i(e);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#d({...o,type:"watch",protocol:1,ticket:n}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#h(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#r=0,this.#i=void 0,typeof s=="string"?this.#c(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#t=setTimeout(()=>this.#a(),td)}cue(e){this.showing&&this.#d({...e,type:"cue"})}playback(e){return new hn(e.view,()=>this.#l())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#a(){if(this.#r++,this.#r>Nh){this.#h({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#a(),td),this.#r>1&&this.#d({type:"ping",id:0})}#l(){return this.#s.battleMs+(performance.now()-this.#s.realMs)*(this.
showing?.speed??100)/100}#c(e){switch(e.type){case"showing":this.#m(e);break;case"roster":if(this.#n=new Map(e.seats?.map(n=>[n.seat,n])),!this.battle)break;this.
battle.roster=this.#n,this.emit("roster",this.battle);break;case"paused":this.emit("paused",e);break;case"ended":this.close(),this.emit("ended",e);break;case"er\
ror":this.#i=e,this.showing&&this.emit("refused",e);break}}#m(e){let{battle:n,epoch:o,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=e;a&&(this.#s={battleMs:this.#l(),
realMs:performance.now()},this.showing=e,this.#o=new $n(a.schema,()=>this.#d({type:"resync"})),(s||!this.battle)&&(this.battle=new Fn({id:n,epoch:o,seat:r,team:i,
scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),this.emit("showing",e))}#f(e){let n=this.#o?.read(e);n&&this.battle?.view.apply(n)}#d(e){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(e))}#h(e){this.close(),this.emit("closed",e)}};var jn=window.parent!==window;function nd(){jn&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",jh,{passive:!1}),addEventListener(
"click",Hh))}function jh(t){t.target instanceof HTMLCanvasElement&&t.preventDefault()}function Hh(t){let e=t.target instanceof Element?t.target.closest("button"):
null;e?.type!=="submit"||!e.form||(t.preventDefault(),e.form.reportValidity()&&e.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var qi=class{constructor(e){this.name=e}name;#e=new Map;get(e){return this.#e.get(e)??this.#t(n=>n.getItem(e))??void 0}set(e,n){this.#e.set(e,n),this.#t(o=>{o.setItem(
e,n),this.#e.delete(e)})}remove(e){this.#e.delete(e),this.#t(n=>n.removeItem(e))}keys(){return[...new Set([...this.#t(Object.keys)??[],...this.#e.keys()])]}get isDurable(){
return this.#e.size===0&&this.#t(e=>e.length)!==void 0}#t(e){try{return e(window[this.name])}catch{return}}},Ge=new qi("localStorage"),pn=new qi("sessionStorage"),
H=class{constructor(e,n=pn){this.key=e;this.store=n}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(e){
e===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(e))}},od=new Set;function jt(t){return od.add(t),new H(t)}function ra(){for(let t of pn.
keys())od.has(t)||pn.remove(t)}var sa="guest:",Fo=t=>new H(sa+t,Ge),un=new H("forgotten-guests",Ge),_h=100,Gh=5e3,$i=Promise.resolve();function aa(){return Ge.keys().filter(t=>t.startsWith(sa)).
flatMap(t=>Fo(t.slice(sa.length)).value??[]).filter(({name:t,refresh_token:e})=>typeof t=="string"&&typeof e=="string").sort((t,e)=>t.name.localeCompare(e.name)||
t.id.localeCompare(e.id))}var No=t=>Fo(t).value;function la(t){let e=No(t.id)?.refresh_token!==t.refresh_token;Fo(t.id).value=t,un.value?.includes(t.id)&&(un.value=
un.value.filter(n=>n!==t.id)),e&&Hn()}function da(t){No(t)&&(Fo(t).value=void 0,un.value=[...un.value??[],t].slice(-_h),Hn())}async function id(t){return Ge.isDurable?
!0:(await $i,(await rd([]).catch(()=>[])).some(e=>e.id===t))}function Hn(){return $i=$i.then(async()=>{let t=aa().map(e=>e.refresh_token);for(let e of await rd(
t).catch(()=>[]))No(e.id)||un.value?.includes(e.id)||(Fo(e.id).value={...e,token:"",guest:!0})}),$i}async function rd(t){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:t,forgotten:un.value,secure:location.protocol===
"https:"||jn&&isSecureContext,framed:jn}),keepalive:!0,signal:AbortSignal.timeout(Gh)})).json()).guests??[]}var Et=new H("player",Ge),Ho=new H("player"),sd=new H("player-id"),zi=t=>new H(`open:${t}`,Ge),Ii=Nn(),jo;function _n(){let e=[...[Et.value,Ho.value].flatMap(n=>n?.
guest===!1?n:[]),...aa()];return e.filter((n,o)=>e.findIndex(({id:i})=>i===n.id)===o)}var Fi=t=>_n().find(e=>e.id===t),ca=()=>sd.value??Ho.value?.id,ad=()=>Fi(ca()),
Ni=({id:t})=>(zi(t).value??Ii)!==Ii;function ld({welcome:t,profile:e,tokens:n}){if(!t||!n)return;let{id:o,name:i}=e??t.player,r={id:o,name:i,...n,guest:e?.guest??
dd(n.refresh_token)};if(jo=o,zi(o).value=Ii,sd.value=o,Ho.value=void 0,r.guest)la(r),Et.value?.id===o&&(Et.value=void 0);else{let a=Ge.isDurable&&(Et.value?.id??
o)===o?Et:Ho;a.value=r,da(o)}}function ma(){jo&&zi(jo).value===Ii&&(zi(jo).value=void 0),jo=void 0}function ji(t){(t===void 0||(ca()??t)!==t)&&ra()}function Hi(t){
da(t),Et.value?.id===t&&(Et.value=void 0),ca()===t&&ra()}function dd(t){try{let e=t.split(".")[1]??"";return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function cd(t){let e=t.value;if(!e?.id||e.guest!==void 0)return;let n={...e,guest:dd(e.refresh_token)};n.guest&&!No(n.id)&&la(
n),Ge.isDurable&&(t.value=n.guest&&t===Et?void 0:n)}cd(Et);cd(Ho);addEventListener("pagehide",ma);var ze=t=>t.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),we=(t,e)=>`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`,_i=t=>`${t<0?"\u2212":"+"}${Math.
abs(t).toLocaleString("en")}`,Wh=new Intl.PluralRules("en",{type:"ordinal"}),Vh={one:"st",two:"nd",few:"rd"},Ht=t=>`${t}${Vh[Wh.select(t)]??"th"}`;function gt(t){
return t<100?we(Math.max(1,Math.round(t)),"second"):t<6e3?we(Math.round(t/60),"minute"):t<48*3600?we(Math.round(t/3600),"hour"):we(Math.round(t/86400),"day")}var _o=t=>t>=
60&&t%60===0?we(t/60,"minute"):we(t,"second"),yt=t=>new Date(t*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),P=t=>t.
replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function We(t){let e=Math.max(0,Math.ceil(t));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}
var Gi=({name:t,clan_tag:e})=>e?`[${e}] ${t}`:t;function ha(t,e){let n=e?`The ban ends in ${gt(e)}.`:"The ban has no end.";return t?`Reason: ${ze(t)} ${n}`:n}var fd="The server cannot be reached.",fa="This pa\
ge is out of date. Please reload it.",md={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That \
vehicle is no longer on offer.",unknown_item:"That item is no longer on offer.",too_little_money:"You cannot afford that.",too_few_items:"You do not have enough\
 of that item.",inventory_full:"You have no room for that. Use or sell some items first.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That\
 way to sign in is no longer on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:fa,key_reused:fa,closed:fd},Ie=class extends Error{};
function Gn({code:t,message:e,retry_after:n}){return t==="banned"?`This account is banned. ${ha(e,n)}`:md[t]?(console.warn(t,e),md[t]):ze(e)}function gn({code:t,
reason:e,refusal:n}){return n?Gn(n):(e&&console.warn(t,e),t===ot.wrongProtocol?fa:t===1009?"What you entered is too long.":t===1013?"The server is busy. Try aga\
in in a moment.":t===1001||t===1006?fd:"The server closed the connection.")}function bt(t){return t instanceof Ie?ze(t.message):t instanceof Se?Gn({code:t.code,
message:t.message,retry_after:t.retryAfter}):(console.warn(t),"That did not work. Check your connection, and try again.")}var Wi=new H("visit"),Uh=500;async function hd({name:t,start:e=""}){return{method:t,...await ia(location.href,e,location.origin+location.pathname)}}async function Vi(t,e){
if(jn||!pn.isDurable)return Kh(t);let{url:n,...o}=await hd(t);Wi.value={...o,purpose:e},location.assign(n)}async function Kh(t){if(window.origin==="null")throw new Ie(
`${t.title} cannot be used on this site`);let e=open("","_blank","popup,width=520,height=680");if(!e)throw new Ie("allow pop-up windows for this site, and try a\
gain");try{let n=await hd(t);return e.location.replace(n.url),pd(await Yh(e),n)}finally{e.close()}}function Yh(t){return new Promise(e=>{let n=r=>{clearInterval(
i),removeEventListener("message",o),e(r)},o=({source:r,origin:s,data:a})=>{r===t&&s===location.origin&&n(String(a))},i=setInterval(()=>t.closed&&n(""),Uh);addEventListener(
"message",o)})}var pa=t=>Object.fromEntries(new URLSearchParams(t.slice(1)));function pd(t,{method:e,verifier:n}){let{code:o,state:i,error:r}=pa(t);if(o)return{
method:e,code:o,state:i,verifier:n};throw r&&console.warn("the provider answered",r),new Ie("the sign-in was cancelled or refused")}var ud=()=>"code"in pa(location.
hash)||"error"in pa(location.hash);function gd(){return!ud()||!window.opener||Wi.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function yd(){
if(!ud())return;let t=location.hash;history.replaceState(null,"",location.pathname);let e=Wi.value;return Wi.value=void 0,e&&{purpose:e.purpose,login:Promise.resolve().
then(()=>pd(t,e))}}function g(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function m(t,e,...n){let o=Object.assign(document.createElement(
t),{className:e});return o.append(...n),o}function E(t,e,...n){let o=Object.assign(document.createElement("button"),{className:t,type:"button",onclick:e});return o.
append(...n),o}function te({name:t,clan_tag:e}){return t?m("bdi","name",...e?[m("bdi","clan-tag",e)," "]:[],t):m("span","faint","Deleted player")}var ce=t=>m("s\
pan","coins",t.toLocaleString("en"));function Wn(t){return(e,n)=>addEventListener(e,n,{signal:t})}function ct(t,e){return t.style.setProperty("--team",e),t}function x(t,e){
t.textContent!==e&&(t.textContent=e)}function re(t,e){t.style.setProperty("--fill",e.toFixed(2))}function Oe(t){for(let e of document.querySelectorAll("[data-sc\
reen]"))e.hidden=e.dataset.screen!==t}function bd(){for(let t of document.querySelectorAll("[data-personal]"))t.replaceChildren()}var Dt=g("question");for(let t of["keydown","mousedown","contextmenu"])Dt.addEventListener(t,e=>e.stopPropagation());Dt.addEventListener("mousedown",({target:t,
clientX:e,clientY:n})=>{let{left:o,right:i,top:r,bottom:s}=Dt.getBoundingClientRect(),a=e>=o&&e<=i&&n>=r&&n<=s;t===Dt&&!a&&Dt.close()});var ve=()=>Dt.close();function it(t,...e){
Dt.replaceChildren(m("h3","",t),...e),Dt.open||Dt.showModal()}function mt(t,e,n,o){let i=()=>{ve(),o()},r=[E("secondary",ve,"Cancel"),E("secondary danger",i,n)];
it(t,m("p","",e),m("div","actions",...r))}var Jh={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Zh=3,Qh=12e3,wd=6e3;function ua(t){
let e=t?.pause,n=t?.reconnecting,o="";n?o="Reconnecting\u2026":e&&(o=Jh[e.reason??""]??"Paused"),x(g("banner-title"),o),x(g("banner-detail"),n?"":ze(e?.message??
"")),g("banner").toggleAttribute("hidden",o==="")}var vd=t=>ga(m("li","panel",m("b","","Announcement"),t),Qh),le=t=>ga(m("li","panel",t),wd);function he(t){t instanceof
Se&&t.code==="closed"||ga(m("li","panel refusal",bt(t)),wd)}function ga(t,e){let n=g("announcements");n.append(t),n.childElementCount>Zh&&n.firstElementChild?.remove(),
setTimeout(()=>t.remove(),e)}function Ee(t){x(g("toast"),t),g("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function Z(t,e,...n){let i=E(t,async()=>{i.disabled=!0,await e().catch(he),i.disabled=!1},...n);return i}function Fe(t){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...t}),e}function Je(t,e){return m("label","field",m("span","caption",t),Fe(e))}function pe({id:t,label:e,look:n="secondary",keepsText:o},i,...r){
let s=Object.assign(document.createElement("form"),{id:t,className:"form"}),a=Object.assign(document.createElement("button"),{className:n,textContent:e}),l=Object.
assign(m("p","refusal"),{role:"alert"});return s.append(...r,a,l),s.onsubmit=async d=>{d.preventDefault(),a.disabled=!0,x(l,"");try{await i(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:c,value:f})=>[c,f]))),o||s.reset()}catch(c){x(l,bt(c))}a.disabled=!1},s}function wt(t,e,n){let o=t.map(i=>{let s=E("",
()=>{for(let a of o)a.ariaPressed=String(a===s);n(i)},i.title);return s.dataset.tab=i.name,s});return(o.find(({dataset:i})=>i.tab===e)??o[0])?.click(),m("div","\
tabs",...o)}var Vn=(t="")=>Je("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:t}),yn=(t,e="password")=>Je(t,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Go=t=>Je(t,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ye.leastPassword} character\
s or more`});async function Ui(t){let e=g("ways-in");e.replaceChildren(),Oe("title");try{let[n]=await Promise.all([zo(location.href),Hn()]);e.replaceChildren(...Xh(t,n)),e.querySelector(
"input")?.focus({preventScroll:!0})}catch(n){console.warn(n);let o=E("secondary",()=>Ui(t),"Try again");e.replaceChildren(m("p","refusal","The server cannot be \
reached."),o)}}function Xh(t,e){let n=s=>e.some(a=>a.name===s),o=[],i=_n();n("guest")&&o.push(tp(t,i.length>0?"Play as another guest":"Play as a guest")),n("pas\
sword")&&o.push(op(t));for(let s of e.filter(({start:a})=>a))o.push(np(t,s));o.length===0&&o.push(m("p","","This server lets players in only through its own lau\
ncher."));let r=i.map(s=>ep(t,s));return r.length>0&&o.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),t.notice&&o.unshift(m("p","panel note",t.notice)),
o}function ep(t,e){let n=Ni(e),o=e.guest?"is a guest here":"is signed in here",i=n?"is open in another window":o,r=E("small bright resume",()=>t.resume(e.id),n?
"Play here instead":"Continue"),s=()=>{Hi(e.id),Ui({...t,notice:void 0})},a=e.guest?E("small forget",()=>ya(e.name,s),"Forget"):E("small forget",s,"Sign out");a.
hidden=n;let l=m("li","",m("span","",te(e),` ${i}.`),r,a);return l.dataset.player=e.id,l}function ya(t,e){mt(`Give up ${t}?`,"A guest cannot sign in again. Ever\
ything that this one owns will be lost.","Give up",e)}function tp({signIn:t},e){let n=Fe({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return pe({id:"guest",label:e,look:"primary"},({name:o})=>t({name:o}),n)}function np({signIn:t},e){return Z("secondary provider",async()=>{let o=await Vi(e,"sig\
n_in");o&&await t({login:o})},`Continue with ${e.title}`)}function op({signIn:t}){let e=r=>({name:s,password:a})=>t({login:{method:"password",name:s,password:a,
register:r}}),n={"Sign in":pe({id:"sign-in",label:"Sign in"},e(!1),Vn(),yn("Password")),"New account":pe({id:"register",label:"Register"},e(!0),Vn(),Go("Passwor\
d"))},o=m("div",""),i=Object.entries(n).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","panel box",wt(i,"sign-in",({form:r})=>o.replaceChildren(r)),
o)}var ba=new H("game",Ge),Ki=new URLSearchParams(location.search).get("game")??ba.value,kd=()=>Ki,Cd=t=>t.find(({name:e})=>e===Ki)??t[0];function Yi(t,e){Ki=t,ba.
value=t;let n=new URL(location.href);e.length>1?n.searchParams.set("game",t):n.searchParams.delete("game"),history.replaceState(null,"",n)}ba.value=Ki;function Un(t,e,...n){let o=Object.entries(t).filter(([i])=>e.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return re(s,r/Math.max(1,...e.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...o,m("p","",...n))}var O={x:0,y:0},M=Math.PI*2,ue=t=>t/360*M,S=(t,e=0,n=1)=>Math.max(e,Math.min(n,t)),ne=(t,e,n)=>t+(e-t)*n,q=(t,e)=>Math.hypot(e.x-t.x,e.y-t.y),ke=(t,e)=>Math.atan2(
e.y-t.y,e.x-t.x),_=(t,e)=>ne(t,e,Math.random()),_t=(t,e)=>Math.atan2(Math.sin(e-t),Math.cos(e-t)),$e=(t,e)=>1-Math.exp(-t*e);function qe(t,e,n){let o=S((n-t)/(e-
t));return o*o*(3-2*o)}function L(t,e,n,o=0){let i=Math.cos(e),r=Math.sin(e);return{x:t.x+n*i-o*r,y:t.y+n*r+o*i}}function Re(t,e){let n=Math.imul(t,668265261)^Math.
imul(e+40503,374761393);return n=Math.imul(n^n>>>15,2246822507),n=Math.imul(n^n>>>13,3266489909),(n>>>8)/2**24}function oe(t,e){let n=Re(t,e)*16777216;return()=>Re(
n++,e)}function ye(t,e){let n=Math.floor(t),o=Math.floor(e),i=qe(0,1,t-n),r=ne(Re(n,o),Re(n+1,o),i),s=ne(Re(n,o+1),Re(n+1,o+1),i);return ne(r,s,qe(0,1,e-o))}var ip='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ne(t,e){let n=t.getContext("2d",e);if(!n)throw new Error("this browser has no 2D canvas");
return n}function se(t,e=t,n){return Ne(Object.assign(document.createElement("canvas"),{width:t,height:e}),n)}function Gt(t,e,n){let o=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(o(t,r)*(1-n)+o(e,r)*n)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var b=(t,e)=>Gt(t,e>0?"#fff8e0":"\
#0a1018",Math.abs(e));function w(t,e,n,o,i){t.beginPath(),t.arc(e,n,o,0,M),t.fillStyle=i,t.fill()}function G(t,e,n,o,i,r=1){t.beginPath(),t.arc(e.x,e.y,n,-M/4,(r-
.25)*M),k(t,o,i)}function y(t,e,n,o,i,r,s=0){t.beginPath(),t.roundRect(e-o/2,n-i/2,o,i,s),t.fillStyle=r,t.fill()}function K(t,e,n){t.beginPath();for(let{x:o,y:i}of e)
t.lineTo(o,i);t.closePath(),t.fillStyle=n,t.fill()}var Ji=[[1,0],[-.7,.75],[-.3,0]];function De(t,e,n){let o=n.map(([i,r])=>({x:i*t,y:r*e}));return[...o,...o.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function N(t,e,n,o,i){t.beginPath(),t.moveTo(e.x,e.y),t.lineTo(n.x,n.y),k(t,o,i)}function k(t,e,n){t.strokeStyle=e,t.lineWidth=
n,t.stroke()}function R(t,e,n,o){t.save(),t.translate(e.x,e.y),t.rotate(n),o(),t.restore()}function de(t,e,n){t.setLineDash(e),n(),t.setLineDash([])}function I(t,e,n){
let o=t.globalAlpha;t.globalAlpha=o*S(e),n(),t.globalAlpha=o}function me(t,e,{x:n,y:o},i,r){t.font=`700 9.5px ${ip}`,t.textAlign="center",t.lineJoin="round",t.strokeStyle=
"#0b1018c0",t.lineWidth=2.2,t.strokeText(e,n,o,r),t.fillStyle=i,t.fillText(e,n,o,r)}var ee="#15101a",Wo="#08060c60",Vo=t=>k(t,ee,.9);function Q(t,e,n,o,i,r){t.beginPath(),t.ellipse(e,n,o,i,0,0,M),t.fillStyle=r,t.fill()}function z(t,e,n,o,i,r){Q(
t,e,n,o,i,r),Vo(t)}function W(t,e,n,o,i,r,s=.8){y(t,e,n,o,i,r,s),Vo(t)}function ae(t,e,...n){K(t,n.map(([o,i])=>({x:o,y:i})),e),Vo(t)}var Md=new Map;function xd(t){
let e=Md.get(t)??new Path2D(t);return Md.set(t,e),e}function Y(t,e,n){t.fillStyle=e,t.fill(xd(n))}function F(t,e,n,o){t.strokeStyle=e,t.lineWidth=n,t.stroke(xd(
o))}function C(t,e,n){Y(t,e,n),F(t,ee,.9,n)}function ge(t,e,n,o){F(t,ee,n+1.8,o),F(t,e,n,o)}function Uo(t,e,n=1){let i=se(160,160*n);return i.setTransform(160/2/
t,0,0,160/2/t,160/2,160*n/2),i.lineJoin="round",e(i),i.canvas}var Le="#4fa8f5",Pd=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Ze=t=>t.seat>=0,Ce=t=>t.team<0,ft=({teams:t,seats:e})=>t===e&&t>2,Wt=t=>Math.max(0,t.team);function Me(t,e){return e===Wt(t)?Le:Pd[(e<t.team?e:e-1)%Pd.
length]??"#c9ccd1"}function ht(t,e){return e>=t.scene.teams?"Attackers":ft(t.scene)?xe(t,e):e===t.team?"Allies":t.scene.teams===2&&!Ce(t)?"Enemies":`Team ${e+1}`}
function bn(t){return Array.from({length:t.scene.teams},(e,n)=>(Wt(t)+n)%t.scene.teams)}var Td=new Map,Sd=(t,e)=>Td.set(t,e),Kn=(t,e)=>Me(t,t.teamOf(e));function xe(t,e){
let n=t.roster.get(e);return n?Gi(n):Td.get(t.scene.game)?.[e]??`Bot ${e+1}`}function Qe(t){let e=ue(t.get("body.heading"));return{x:t.get("body.x"),y:t.get("body.y"),heading:e,traits:t.kind.traits}}function Yn({x:t,y:e,heading:n,kind:o}){
return{x:t,y:e,heading:ue(n),traits:o.traits}}function D(t){let e=t?.circles?.map(({x:n=0,y:o=0,radius:i})=>Math.hypot(n,o)+i)??[];return Math.max(4,Math.hypot(
t?.length??0,t?.width??0)/2,...e)*Jn(t)}var Jn=t=>t?.scale??1,vt=t=>(t?.height??0)*Jn(t),Xe=t=>!!(t?.length&&t.width),wn=t=>t.flight?.altitude??0;function vn(t,e){
return e.heightAt(t.x,t.y)+wn(t.traits)+vt(t.traits.body)}function J(t){let e=D(t)*1.6,n=Jn(t);return{length:(t?.length??0)*n||e,width:(t?.width??0)*n||e}}function kn(t){
let e=Jn(t);return t?.circles?.length?t.circles.map(({x:n=0,y:o=0,radius:i})=>({x:n*e,y:o*e,radius:i*e})):[{x:0,y:0,radius:D(t)*.8}]}function Vt(t,e,n=0){let{body:o}=t.
traits,{x:i,y:r}=L({x:0,y:0},-t.heading,e.x-t.x,e.y-t.y);if(!Xe(o))return kn(o).some(l=>Math.hypot(i-l.x,r-l.y)<=l.radius);let{length:s,width:a}=J(o);return Math.
abs(i)<=Math.max(s,n)/2&&Math.abs(r)<=Math.max(a,n)/2}function Od(t,e){let n=D(t.traits.body);if(q(t,e)>n+D(e.traits.body))return!1;for(let o=t.y-n;o<=t.y+n;o+=
2)for(let i=t.x-n;i<=t.x+n;i+=2)if(Vt(e,{x:i,y:o})&&Vt(t,{x:i,y:o}))return!0;return!1}function je(t){let e=t.kind.traits.health?.points;return e?S(t.get("health\
.points",e)/e):1}var Be=t=>t?.traits??{},Lt=t=>t.look?.shape??"";var rt=.72,Zn=class{constructor(e,n){this.map=e;this.#e={x:e.width/2,y:e.height/2};let o=Math.round(Math.atan2(this.#e.y-n.y,this.#e.x-n.x)/(M/4));this.#t=o*M/4;
let i=this.toStage(O);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#e;#t;toStage(e){let{x:n,y:o}=L(O,-this.#t,e.x-this.#e.x,e.y-this.#e.y);return{x:n,y:o*
rt}}toMap({x:e,y:n}){return L(this.#e,this.#t,e,n/rt)}rightward(e){return Math.cos(e-this.#t)}withMapTransform(e,n){e.save(),e.scale(1,rt),e.rotate(-this.#t),e.
translate(-this.#e.x,-this.#e.y),n(),e.restore()}};var kt=t=>({team:t,stride:0,attack:0,seconds:.2}),Bt="#cfd8e3",Qn="#4a5160",At="#9a6636",He="#5d3d27",Ve="#ffc857",be="#10081830",Ut="#ffffff50",V=(t,e,n,o,i)=>R(
t,{x:e,y:n},o,i);function Pe(t,e,n,o,i,r){t.save(),t.transform(o,0,0,i,e,n),r(),t.restore()}var Ct=(t,e,n,o,i)=>Q(t,e,n,o,o*rt,i);var rp={radius:8,top:25,background:"#6f8f3a",paint(t,{team:e,attack:n,seconds:o}){let i=Math.sin(o*55)*.35;for(let r of[.25,-.5])V(t,1,-11,r+i,()=>z(t,0,-7,3.2,
7,"#e8f8ffc0"));F(t,ee,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(t,-1,-8,-.45-n*1.2,()=>{C(t,"#fff","M-12-1.5l-5 1.5l5 1.5z"),z(t,-6.5,0,7,4.8,e),F(t,"#ffd23a",1.7,
"M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),z(t,1.5,-8.5,4.4,4.2,e),z(t,7.5,-10,3.8,3.8,"#ffd23a"),Q(t,8.8,-10.5,1.6,2.1,ee)}},sp={radius:16,top:44,background:"\
#7a58b0",paint(t,{team:e,attack:n,seconds:o}){let i="#58b868",r=(s,a)=>Pe(t,s,-18,1,.65+Math.cos(o*9-1.8)*.4,()=>{C(t,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q\
4 0 5 6z"),F(t,be,1,"M0-26l-16 17M0-26l-8 20")});r(8,b(e,-.3)),C(t,i,"M-8-17q-10 8-20 0q4 15 22 12z"),C(t,e,"M-25-14l-7 1l1-9l7 4z"),ge(t,i,3.5,"M-4-7l-2 6h3M6-\
7l1 5h3"),z(t,0,-12,13,9,i),Y(t,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(t,13+n*3,-22,n*.3,()=>{C(t,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),C(t,i,"M-6 \
0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z"),z(t,4,-2,2.2,2.4,"#ffe24a"),w(t,4.6,-2,1,ee),F(t,ee,.9,"M6 3h9M13-1h.5"),n>.3&&Y(t,"#ffb338","M14 3l12-4l-3 4l4 \
5z")}),r(0,e)}},ap={radius:15,top:36,background:"#8a7a62",paint(t,{team:e,stride:n,attack:o}){for(let[i,r]of[-12,-7,6,11].entries())V(t,r,-11,(i%2?.7:-.7)*n,()=>ge(
t,"#4a3c38",3,"M0 0v9.5"));V(t,o*7,-Math.abs(n)*2,o*.12,()=>{C(t,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 \
1-6-3z"),C(t,e,"M-11-29q8-4 15-1v16q-7 3-15 0z"),F(t,Ve,1.3,"M-10-16q7 2 13 0"),C(t,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ge(t,"#e0b860",4,"M19\
-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(t,21.5,-22,1.5,"#ffe24a")})}},lp={radius:23,top:68,background:"#4a5a78",paint(t,{team:e,stride:n,attack:o}){let i="#9a9ca6",
r="#747784",s=b(e,.25),a=(l,d,c)=>V(t,l,-50,d,()=>{C(t,r,"M-5 4h10l1 16h-12z"),C(t,c,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),C(t,c,"M-8 18l14-2l6 13l-3 12h-16l-4-11\
z"),F(t,s,2,"M-5 26l5 4l6-5")});a(19,-.15+n*.2-o*1.3,r);for(let l of[-1,1])V(t,l*9,-18,l*n*.25,()=>C(t,r,"M-7 0h13l1 10l4 8h-19z"));V(t,o*3,-Math.abs(n)*1.5,o*.06,
()=>{C(t,i,"M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z"),Y(t,Ut,"M-22-52l12-13l20 1l-18 5z"),Y(t,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),F(t,be,1.4,
"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),C(t,s,"M4-42l7 8l-7 9l-7-9z"),C(t,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),F(t,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-n*
.2,i)}},wa={wasp:rp,drake:sp,ram:ap,golem:lp};var Zi="#f2c094";function Kt(t,{team:e,stride:n,attack:o},i){let{skin:r=Zi,coat:s=e,boots:a=He,arm:l}=i;for(let d of[-1,1])V(t,d*2.6,-10,d*n*.6,()=>C(t,a,"M-2.2\
 0h4.4v6.5q3 .6 3 3.5h-7.4z"));V(t,o*2,-Math.abs(n)*1.2,o*.08,()=>{i.behind?.(),C(t,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),Y(t,be,"M-5.5-23h3q-2 \
8-1.5 16l-4-1q0-8 2.5-15z"),F(t,He,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),V(t,1,-29,0,()=>{z(t,0,0,7.4,7,r);for(let d of[1.6,5])Q(t,d,.4,.9,1.4,ee);i.head()}),
V(t,3,-19,l[0]+(l[1]-l[0])*o,()=>{ge(t,s,3.4,"M0 0h6"),V(t,7.5,0,0,i.hand),z(t,7.5,0,2.3,2.3,r)})})}var dp={radius:11.5,top:44,background:"#5f7fb8",paint:(t,e)=>Kt(
t,e,{boots:"#8b96a8",arm:[.3,1.5],front(){C(t,Bt,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),Y(t,e.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),F(t,Ve,1.6,
"M-5.5-19v9.5M-9-16h7")},head(){C(t,e.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),C(t,Bt,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),Y(t,be,"M-8 6v-7q0-7 6-8q-4 \
5-2 16z"),F(t,ee,1.8,"M0-.5h8M4.5-.5v5")},hand(){C(t,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ge(t,Ve,1.5,"M-4-3h8M0-3v6")}})},cp={radius:10.5,top:40,background:"\
#4f9a6a",paint:(t,e)=>Kt(t,e,{arm:[.05,-.2],behind(){F(t,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ge(t,At,4,"M-9-24l3 12")},head(){C(t,"#e8873a","M-2-5q6-2 9 2q-\
5 0-9 2z"),C(t,b(e.team,-.15),"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){F(t,"#f4f1e8",.6,e.attack>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ge(t,
"#c98f4a",1.6,"M-3-13q9 13 0 26"),e.attack<=.2&&F(t,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},mp={radius:10,top:42,background:"#b0527a",paint:(t,e)=>Kt(t,e,{skin:"\
#a878e0",boots:"#7a4fb0",arm:[.5,1.4],behind(){ge(t,"#a878e0",1.4,"M-6-10q-10 1-9-9"),C(t,"#a878e0","M-18-18l3-6l3 6z")},head(){C(t,"#fff3d0","M-5-5q-4-4-2-9q1 \
5 6 7zM2-7q4-2 4-7q3 5 0 9z"),C(t,"#a878e0","M-5-2l-9-2l8 7z"),Y(t,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),C(t,"#fff","M0 3.3h6q-3 3.5-6 0\
z")},hand:()=>C(t,Bt,"M-1.5-2q-2-7 3-12q1 7 .5 12z")})};function va(t,e,n,o){V(t,e,n,0,()=>{F(t,"#e8d5a8",1.2,"M1-5q1-4 4-4"),z(t,0,0,5.5,5.5,"#2b2f3a"),w(t,-1.8,
-1.8,1.6,Ut),w(t,5,-9,2+Math.sin(o*40)*.7,"#ffb338")})}var fp={radius:10.5,top:40,background:"#c08a3e",paint:(t,e)=>Kt(t,e,{arm:[.1,-1.2],behind(){z(t,-10,-23,3.8,
3.8,"#2b2f3a"),C(t,"#b99a62","M-15-22h10v12q-5 2-10 0z")},head(){C(t,He,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let n of[1.4,6])z(t,n,-.5,2.7,2.7,"#aef0ff");
C(t,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z")},hand(){e.attack<.2&&va(t,4,-5,e.seconds)}})},hp={radius:11,top:45,background:"#3f8f9a",paint:(t,e)=>Kt(
t,e,{coat:"#3b4658",arm:[0,-.3],behind:()=>C(t,e.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>F(t,e.team,3,"M-4-22l9 9"),head(){C(t,He,"M-7-3q-3 7-1 11q5-2 5\
-10z"),C(t,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),C(t,e.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ge(t,Qn,1.8,"M-2-2.5h21"),C(t,At,"M-13 2l1-5\
h21v2.5h-13z"),e.attack>.6&&Y(t,"#fff3b0","M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},pp={radius:9.5,top:40,background:"#a9a040",paint:(t,e)=>Kt(t,e,{arm:[.4,1.5],
head:()=>C(t,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),hand(){ge(t,At,1.2,"M0 9v-24"),ge(t,Bt,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},up={radius:10.5,
top:44,background:"#b8583a",paint:(t,e)=>Kt(t,e,{arm:[.2,-.6],behind:()=>V(t,-11,-24,.25,()=>{F(t,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(t,-5,-17,2.4+Math.sin(e.seconds*
40)*.8,"#ffb338"),C(t,At,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),F(t,Qn,1.8,"M-8-6h16M-8 6h16"),F(t,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){C(t,"#2b2f3a","M-\
7.5-1.5q0-7 7.5-7t7.5 7z"),C(t,e.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},hand(){ge(t,At,1.4,"M0 2v-9"),C(t,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},gp={radius:11,
top:42,background:"#4aa892",paint:(t,e)=>Kt(t,e,{coat:"#f7f4ea",arm:[.1,.7],front(){C(t,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),C(t,e.team,"M-3-22h6l1.5 21h\
-9z")},head(){C(t,e.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),C(t,"#fff","M-4-5l-1-7h12l-1 8z"),F(t,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){
ge(t,Ve,1.4,"M0 17v-32"),w(t,0,-18,6.5+Math.sin(e.seconds*5),"#8dffa650"),z(t,0,-18,3.6,3.6,"#8dffa6")}})},yp={radius:19,top:64,background:"#c9793f",paint(t,{team:e,
stride:n,attack:o}){let i=(r,s)=>V(t,r,-42,s,()=>{ge(t,Zi,8,"M0 0v17"),W(t,0,15,11,4,He),z(t,0,23,7,6.5,Zi)});i(13,-.2+n*.3-o*1.5);for(let r of[-1,1])V(t,r*7,-16,
r*n*.35,()=>C(t,He,"M-5 0h10v10q5 1 5 6h-15z"));Pe(t,o*3,-Math.abs(n)*1.5,1,1,()=>{C(t,e,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),Y(t,be,"M-15-46l6\
-3q-5 18-1 38l-6-2q-4-17 1-33z"),F(t,He,4,"M-15-20q16 4 31 0"),W(t,5,-18.5,7,6,Ve),z(t,5,-53,9.5,10,Zi),C(t,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-1\
1-17z"),z(t,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])w(t,r,-56,1,ee);F(t,"#d9692a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-n*.3)}},Ko={knight:dp,archer:cp,imp:mp,
bomber:fp,ranger:hp,peasant:pp,sapper:up,medic:gp,giant:yp};var Cn="#cbc4b4",Ed="#8f8878";function Dd(t,e,n,{team:o,seconds:i}){V(t,e,n,0,()=>{ge(t,He,1.2,"M0 0v-30"),t.transform(1,Math.sin(i*4)*.14,0,1,0,0),C(t,o,"M1-30\
q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var bp={radius:26,top:80,background:"#5f7fb8",paint(t,e){C(t,Cn,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),F(t,Ed,.8,"M\
-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),Y(t,be,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),C(t,e.team,"M-8-30h16v24l-8 7l-8-7z"),
Y(t,Ve,"M0-21l4 6l-4 6l-4-6z"),C(t,Cn,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),z(t,0,-44,25,9,"#7d7668"),Pe(t,0,-40,.95,.95,()=>Ko.archer.paint(t,e)),C(t,Cn,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),Y(t,be,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},wp={radius:42,top:84,background:"#5f7fb8",paint(t,e){
Dd(t,-34,-40,e),C(t,Cn,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),F(t,Ed,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),
Y(t,be,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),C(t,He,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),F(t,Qn,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let n of[-27,27])
V(t,n,-17,0,()=>C(t,e.team,"M-5 0h10v20l-5 5l-5-5z"));z(t,0,-33,41,19,Cn),Q(t,0,-33,34,14,"#7d7668"),V(t,14-e.attack*7,-43,-.12,()=>{C(t,Qn,"M0-7l27 1.5v11l-27 \
1.5z"),W(t,28,0,5,15,"#2b2f3a",2),F(t,Ut,1.4,"M8-4l16 1")}),C(t,e.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),Y(t,be,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),
F(t,Ut,2.5,"M-18-40q2-12 10-16"),C(t,Ve,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),C(t,Cn,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-\
6v14q-42 30-84 0z")}},vp={radius:18,top:38,background:"#7f8f5a",paint(t,{team:e,attack:n}){C(t,At,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),C(t,e,"M-19-4l19 9l19-9v6l-\
19 9l-19-9z"),ge(t,He,3.5,"M-8-3l8-16l8 16"),V(t,-n*4,-21,-.2,()=>{F(t,"#f4f1e8",.9,n>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(t,-1,1,36,5,At),ge(t,b(e,-.15),3,"M4\
-16q18 16 0 32"),!(n>.2)&&(ge(t,"#e8d5a8",1.4,"M-15-2h34"),C(t,Bt,"M18-5.5l9 3.5l-9 3.5z"))})}},kp={radius:20,top:54,background:"#5a8f4a",paint(t,e){Pe(t,0,-36,
.6,.6,()=>Dd(t,0,0,e)),z(t,0,1,22,11,e.team);for(let[n,o]of[20,19.5,17,13,7.5].entries())z(t,0,-5-n*8,o,9.5-n,n%2?"#e0a030":"#f2c04e");Y(t,be,"M6-40q15 14 14 36\
q-3 5-9 7q4-24-5-43z"),z(t,3,-6,5,5.5,"#3a2410");for(let n of[0,2,4]){let o=e.seconds*3+n;z(t,Math.cos(o)*22,-26+Math.sin(o*1.7)*12,2,1.4,"#ffd23a"),w(t,Math.cos(
o)*22,-26+Math.sin(o*1.7)*12,.7,ee)}}},Cp={radius:20,top:28,background:"#7f8f5a",paint(t){C(t,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),Y(t,Ut,
"M-18-14l12-11l15 2l-4 9l-13 4z"),Y(t,be,"M9-23l10 12l2 14l-11 9l-5-26z"),Y(t,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},Mp={radius:26,top:20,background:"#7f8f5a",paint(t){
Q(t,0,2,30,19,"#2a201860"),C(t,"#a39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),z(t,0,-3,15,6,"#4f493f"),C(t,Cn,"M-27 10l7-4l5 6l-7 4zM8 13l9-\
3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z")}},ka={tower:bp,bunker:wp,ballista:vp,hive:kp,boulder:Cp,rubble:Mp};var Yo=64,Ld=new Map;function Bd(t,e,n,o,i){let r=Ld.get(e);if(!r){let s=se(Yo*2);s.setTransform(Yo,0,0,Yo,Yo,Yo),i(s),r=s.canvas,Ld.set(e,r)}t.imageSmoothingEnabled=
!1,t.drawImage(r,n.x-o,n.y-o,o*2,o*2),t.imageSmoothingEnabled=!0}function Ad(t,{x:e,y:n},o,i){let r=t.createRadialGradient(e-o*.1,n-o*.12,0,e,n,o);for(let[s,a]of i)
r.addColorStop(s,a);w(t,e,n,o,r)}function U(t,e,n,o){Bd(t,`glow ${o}`,e,n,i=>Ad(i,O,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function Rd(t,e,n,o,i){Bd(t,`billow ${o}\
 ${i}`,e,n,r=>{let s=oe(i,7),a=b(o,-.18),l=14;for(let d=0;d<l;d++){let c=L(O,d*M*.382+s(),.66*Math.sqrt(1-d/l));Ad(r,c,.22+s()*.12+d*.012,[[0,b(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var xp={radius:14,top:48,background:"#7a2f3a",paint:(t,{seconds:e})=>V(t,7,-13,.85,()=>{U(t,O,24,"#ff7a22"),t.scale(1+Math.sin(e*30)*.06,1),C(t,"#f0561c","M0-13\
a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),Y(t,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(t,2,0,5.5,"#fff3c0")})},Pp={
radius:14,top:44,background:"#2f5a9a",paint:(t,{seconds:e})=>V(t,0,-22,e*2,()=>{U(t,O,24,"#5cc8ff");for(let n=0;n<6;n++)t.rotate(M/6),F(t,"#f0fcff",2.2,"M0 0h20\
M16-5l-5 5l5 5");C(t,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},Ca={fireball:xp,frost:Pp};function qd(t,e,n,o){e==="arrow"?(F(t,"#5d3d27",1.6,"M-10 0h16"),Y(
t,"#fff","M-12-2.5l5 2.5l-5 2.5z"),C(t,Bt,"M5-2l5 2l-5 2z")):e==="ball"?z(t,0,0,5,5,"#2b2f3a"):e==="bomb"?V(t,0,0,o*12,()=>va(t,0,0,o)):e==="flame"?(U(t,O,11,n),
w(t,1,0,3.5,"#fffbe8")):F(t,n,2.2,"M-9 0h12")}var Tp={...Ko,...wa,...ka,...Ca};function Xn(t){return Tp[Lt(t)]??Sp(t)}function Sp(t){return t.spell?Ca.fireball:t.body?.altitude?wa.wasp:t.marches?Ko.peasant:
ka.tower}var $d=t=>t.body?D(t.body)/Xn(t).radius:1,Ma=t=>Xn(t).top*$d(t)+(t.body?.altitude??0);function Rt(t,e,{x:n,y:o},i,r){let s=$d(e),a=e.body?.altitude??0,
l=a&&a+Math.sin(r.seconds*4)*2;Pe(t,n,o-l,s*i,s,()=>Xn(e).paint(t,r))}var Op="#d45cf0",Qi=60,Xi=74,eo=4,Ep=["#c08a55","#d5dde8",Ve],zd=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function er(t){let{title:e="",cost:n=0,count:o=1,
level:i=1}=t.card??{},r=se(Qi*eo,Xi*eo);r.setTransform(eo,0,0,eo,Qi*eo/2,Xi*eo/2),r.lineJoin="round",r.lineCap="round",y(r,0,0,Qi-2,Xi-2,Ep[i-1]??Ve,6),k(r,ee,1),
r.save(),y(r,0,0,Qi-7,Xi-7,Xn(t).background,4),k(r,ee,1.4),r.clip(),Dp(r,t,o),r.restore(),Pe(r,-20.5,-25,1,1,()=>{C(r,Op,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q\
0-5 8.5-13z"),Pe(r,0,6.2,1.35,1.35,()=>me(r,String(n),O,"#fff"))}),o>1&&me(r,`\xD7${o}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)V(r,(a-(s-1)/
2)*9,31.5,0,()=>C(r,Ve,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"\
img",ariaLabel:`${e}, level ${i}, costs ${n}`})}function Dp(t,e,n){let o=Xn(e);for(let s=0;s<10;s++)V(t,0,0,s*M/10,()=>Y(t,"#ffffff1c","M0 0l60-9v18z"));e.body&&
!e.body.altitude&&Q(t,0,34,48,20,b(o.background,-.4));let i=zd[Math.min(n,zd.length)-1]??[],r=Math.min(52/o.top,1.25)*(n>1?.78:1)*(e.marches&&o.radius>o.top/3?.8:
1);for(let[s=0,a=0]of i){let l=Math.min(24,3+o.top*r/2);Pe(t,s,l+a,r,r,()=>o.paint(t,kt(Le)))}}var Jo=32,Id={length:96,width:56},xa=2e3,Pa=({traits:t})=>["water","bridge"].includes(Lt(t));function tr(t,e,{roads:n,scenery:o},i){t.fillStyle="#3d6b3a",t.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),e.withMapTransform(t,()=>Lp(t,e.map)),Bp(t,e.half);let r=o.filter(Pa),s=r.map(l=>Ap(l,e.map));e.withMapTransform(
t,()=>{for(let{x:l,y:d}of n)w(t,l,d,14+Re(l,d)*2,"#a89a5c");for(let{x:l,y:d}of n)w(t,l,d,12+Re(l,d)*1.5,"#d6bd84");for(let{x:l,y:d}of n)w(t,l+Re(d,l)*14-7,d+Re(
l,d)*14-7,1.3,"#b89c66");Rp(t,s);for(let l of r)Lt(l.traits)==="bridge"&&R(t,l,l.heading,()=>qp(t))});let a=s.filter(({length:l})=>l>xa).map(l=>e.toStage(l).x);
$p(t,e.half,a,i)}function Lp(t,{width:e,height:n}){y(t,e/2,n/2,e+22,n+22,"#2c4a2c",14),y(t,e/2,n/2,e+14,n+14,"#a39c8c",10),t.setLineDash([1.5,22]),t.lineCap="bu\
tt",t.strokeStyle="#6f695c",t.lineWidth=7,t.strokeRect(-3.5,-3.5,e+7,n+7),y(t,e/2,n/2,e,n,"#7fb85a"),t.setLineDash([]),t.lineCap="round",t.fillStyle="#88c062";for(let o=0;o<
n;o+=Jo)for(let i=o%(Jo*2);i<e;i+=Jo*2)t.fillRect(i,o,Math.min(Jo,e-i),Math.min(Jo,n-o))}function Bp(t,e){let n=oe(3,5);for(let o=0;o<e.x*e.y/500;o++)V(t,(n()*2-
1)*(e.x-6),(n()*2-1)*(e.y-6),0,()=>{F(t,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),o%6===0&&w(t,0,-5,1.5,o%12?"#fff8e0":"#ffd95a")})}function Ap(t,e){let{x:n,
y:o,heading:i,traits:r}=t;if(!r.body)return{x:n,y:o,heading:i,length:Id.length,width:40,corner:0};let s=D(r.body);if(!Xe(r.body))return{x:n,y:o,heading:i,length:s*
2,width:s*2,corner:s};let{length:a,width:l}=J(r.body),d=0;return n-a/2<=0?d=-1:n+a/2>=e.width&&(d=1),{x:n+d*xa/2,y:o,heading:i,length:a+Math.abs(d)*xa,width:l,corner:0}}
function Rp(t,e){let n=[[10,"#c9b47a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[o,i]of n)for(let{length:r,width:s,corner:a,...l}of e){let d=r+(a?o:
1);R(t,l,l.heading,()=>y(t,0,0,d,s+o,i,a&&a+o))}for(let o of e){let i=oe(o.x,o.y),r=o.corner?.6:.8;R(t,o,o.heading,()=>{for(let s=0;s<o.length*o.width/700;s++){
let a=(i()-.5)*o.length*r,l=(i()-.5)*o.width*r;V(t,a,l,0,()=>F(t,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function qp(t){let{length:e,width:n}=Id;y(t,0,0,e+14,n-14,
be);for(let o=0;o<7;o++)W(t,0,(o-3)*(n/7),e,n/7,b("#b9834a",Re(o,1)*.2-.08));for(let o of[-1,1]){W(t,o*e/2,0,6,n+4,He,2);for(let i of[-1,1])z(t,o*e/2,i*n/2,6,4.5,
"#8a5a30")}}function $p(t,e,n,o){for(let r=Math.floor(o.top/44/rt);r*44*rt<o.bottom+80;r++)for(let s=Math.floor(o.left/44)-1;s*44<o.right+44;s++){let a=oe(s,r),
l=(s+a()*.8)*44,d=(r+a()*.8)*44*rt,c=Math.max(Math.abs(l)-e.x-34,-d-e.y-16,d-e.y-66);if(c<0||n.some(p=>Math.abs(l-p)<46))continue;let f=.85+a()*.35,h=b("#3f8a48",
a()*.12-Math.min(.55,.08+c/330));Pe(t,l,d,f,f,()=>zp(t,h,a()<.55))}}function zp(t,e,n){Q(t,3,0,20,9,be),W(t,0,-5,6,12,He),n?(C(t,b(e,-.12),"M0-56l12 18h-5l11 15\
h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z"),Y(t,be,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(C(t,e,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 \
17q-14 6-28 0z"),Y(t,be,"M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),Y(t,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function nr(t,{x:e,y:n,traits:o},i){let r=D(o.body);Ct(t,e+(o.marches?0:4),n+(o.marches?0:2),r*1.08,"#10200c48"),i&&o.marches&&k(t,i,1.5)}function Fd(t,e,n,o){for(let r of o)
nr(t,r);for(let r of n)nr(t,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...o,...n].sort((s,a)=>i(s)-i(a)))Ip(r)?Fp(t,e,r):Rt(t,r.traits,
r,1,kt(ee));for(let r of n)Np(t,r)}var Ip=t=>"entity"in t;function Fp(t,e,n){let{entity:o,traits:i,x:r,y:s,facing:a,flinch:l}=n,d=e.secondsUntil(o.get("fighter.\
wakes_at")),c=i.fighter?.wakes??0,f=d>0?S(1-(c-d)/.2):0,h={x:r-a*l*1.5,y:s-f**2*60};if(I(t,d>0?.75-f/2:1,()=>Rt(t,i,h,a,n)),!n.frozen)return;let p=i.body?.altitude??
0;Pe(t,r,s-p,D(i.body)/10,(Ma(i)-p)/30,()=>{I(t,.55,()=>C(t,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),F(t,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function Np(t,{
entity:e,traits:n,team:o,x:i,y:r,flinch:s}){let a=je(e);if(a===1&&!n.prize)return;let[l,d]=n.prize?[D(n.body)+34,11]:[D(n.body)*1.4+8,3],c=r-Ma(n)-d/2-2;y(t,i,c,
l+2.5,d+2.5,ee,3),y(t,i-l*(1-a)/2,c,l*a,d,s>.5?"#fff":o,2),n.prize&&Pe(t,i,c+4,1.15,1.15,()=>me(t,String(e.get("health.points")),{x:0,y:0},"#fff"))}var Zo={width:640,height:896},Nd=[140,500],jp=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function jd(t){let e=Ne(t.canvas,{alpha:!1}),n=new Zn(Zo,{x:Zo.width/2,
y:Zo.height}),o=Zo.height/2,i=[{x:Zo.width/2,y:o,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Nd.map(s=>({x:s,y:o,heading:0,traits:{look:{
shape:"bridge"}}}))],r=Nd.flatMap(s=>Array.from({length:80},(a,l)=>({x:s+(l%2?8:-8),y:130+l*8})));t.fit(),Object.assign(t,{x:0,y:0}).applyTransform(e),e.lineJoin=
"round",e.lineCap="round",tr(e,n,{roads:r,scenery:i},t.bounds);for(let[s,a,l,d,c]of jp){let f={look:{shape:s},body:{circles:[{radius:a}]}};nr(e,{x:l,y:d,traits:f}),
Rt(e,f,{x:l,y:d},c,kt(c>0?Le:"#f2604a"))}}var Hd=new H("help"),Hp=3e4,_p=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Yt=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=Hd.value;#n="";toggle(){this.#t=this.#o?"closed":"open",Hd.value=this.#t}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<Hp}update(){
let e=this.#o?[...this.tips(),..._p,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.replaceChildren(...e.flatMap(([n,o])=>[
m("dt","",n),m("dd","",o)])))}};var Qo=4,Gp={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},or=class extends nt{constructor(n,o){super();this.battle=n;this.view=o;n.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#e,this.emit("refused",Gp[r]??"That cannot be played"))})}battle;view;picked;#e;get deck(){return this.view.having("deck.energy").
find(({seat:n})=>n===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(n){return this.battle.kinds[this.deck?.get(`deck.cards.${n}`,
-1)??-1]}affordability(n){return this.energy/(Be(n).card?.cost??1)}pick(n){this.picked=n,n!==void 0&&this.emit("picked")}play(n){let o=this.cardAt(this.picked);
o?q(n,this.battle.terrain.nearest(n))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(o),...n})?
(this.#e=this.picked,this.picked=void 0):this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Wp=1.6,Vp=24,Jt=class{#e=[];add({x:e,y:n},o,i){this.#e.push({x:e,y:n,text:o,color:i,age:0}),this.#e.length>Vp&&this.#e.shift()}draw(e,n){for(let o of this.#e){
let{x:i,y:r,text:s,color:a,age:l}=o;I(e,(1-l)*3,()=>me(e,s,{x:i,y:r-34-Math.sqrt(l)*22},a)),o.age+=n/Wp}this.#e=this.#e.filter(({age:o})=>o<1)}};var Up=500,Kp=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],_d={x:7,y:-4},Yp=[["chip","wave","puff"],["light","flame","spark"]],to=class{#e=[];add(e){this.#e.push({...e,
age:0}),this.#e.length>Up&&this.#e.shift()}update(e){let n=1-$e(4.5,e);for(let o of this.#e){let{angle:i=0,speed:r=0}=o,s=o.form==="puff"?1:0;o.x+=(Math.cos(i)*
r+_d.x*s)*e,o.y+=(Math.sin(i)*r+_d.y*s)*e,o.speed=r*n,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let n of Yp){for(let o of this.#e)
n.includes(o.form)&&Jp(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function Jp(t,e,n){let{x:o,y:i,color:r,angle:s=0,speed:a=0,opacity:l=1}=e,d=ne(
...e.size,1-(1-n)**2);switch(t.globalAlpha=l*(1-n**(e.form==="chip"?4:1.4)),e.form){case"puff":Rd(t,e,d,r,Math.floor(Math.abs(s)*100)%3);break;case"light":U(t,e,
d,r);break;case"wave":G(t,e,d,r,3*(1-n));break;case"spark":{let c=1+a*.035;N(t,e,{x:o-Math.cos(s)*c,y:i-Math.sin(s)*c},r,d);break}case"chip":R(t,e,s+a/12,()=>{t.
fillStyle=r,t.fillRect(-d,-d/2,d*2,d)});break;case"flame":R(t,e,s,()=>{K(t,De(d,d,Kp),r)});break}}var T=(t,e,n,o,i,r=0)=>({wave:t,frequency:[e,n],seconds:o,volume:i,delay:r}),Zp=900,Qp=24,ir=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;
let e=new AudioContext,n=new DynamicsCompressorNode(e);n.connect(e.destination);let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(
0).set(Float32Array.from({length:o.length},()=>_(-1,1))),this.#e={context:e,output:n,noise:o}}chime(...e){for(let[n,o]of e.entries())this.play({wave:"triangle",
frequency:[o,o],seconds:.3,volume:.15,delay:n*.08})}buzz(){this.play({wave:"square",frequency:[140,110],seconds:.18,volume:.08})}hum(e,n,o){if(this.#e?.context.
state!=="running"||this.muted)return;let{context:i,output:r}=this.#e;if(!this.#t){this.#t={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let d=new BiquadFilterNode(
i,{frequency:420});this.#t.tone.connect(d).connect(this.#t.level).connect(r),this.#t.tone.start()}let{tone:s,level:a}=this.#t,l=i.currentTime;s.type=e,s.frequency.
setTargetAtTime(n,l,.1),a.gain.cancelScheduledValues(l).setTargetAtTime(o,l,.1),a.gain.setTargetAtTime(0,l+.3,.1)}play({wave:e,frequency:n,seconds:o,volume:i,delay:r=0},s=this.
listener){let a=i*S(1-q(s,this.listener)/Zp)**2;if(!this.#e||this.muted||document.hidden||a<.005||this.#n>=Qp)return;let{context:l,output:d,noise:c}=this.#e,f=l.
currentTime+r,h=(A,$,fe)=>A.setValueAtTime($,f).exponentialRampToValueAtTime(fe,f+o),p=e==="noise"?new AudioBufferSourceNode(l,{buffer:c,playbackRate:_(.8,1.2)}):
new OscillatorNode(l,{type:e}),u=new BiquadFilterNode(l,{frequency:6e3}),v=new GainNode(l),B=new StereoPannerNode(l,{pan:S((s.x-this.listener.x)/500,-1,1)});h(p instanceof
OscillatorNode?p.frequency:u.frequency,...n),h(v.gain,a,.001),p.connect(u).connect(v).connect(B).connect(d),this.#n++,p.onended=()=>this.#n--,p.start(f),p.stop(
f+o)}};var Gd=[T("triangle",620,240,.09,.1),T("noise",5e3,1800,.08,.06)],Wd=[T("sine",130,40,.22,.4),T("noise",700,120,.12,.2)],Xp=[T("noise",4200,1400,.04,.07)],no=(t,e,n,...o)=>o.
map((i,r)=>T(t,i,i,e*2.5,n,r*e)),eu={knight:[T("square",1900,1500,.07,.04),T("triangle",2850,2700,.2,.07)],archer:Gd,tower:Gd,ballista:[T("triangle",260,90,.16,
.2),T("noise",2600,600,.1,.1)],giant:Wd,golem:[T("sine",85,28,.4,.5),T("noise",1100,90,.3,.28)],ram:[...Wd,T("square",330,180,.05,.07)],bomber:[T("sine",420,980,
.2,.07)],ranger:[T("noise",6e3,300,.2,.26),T("sine",190,60,.1,.16)],bunker:[T("noise",1800,90,.35,.32),T("sine",100,36,.3,.35)],wasp:[T("sawtooth",210,290,.12,.04)],
drake:[T("noise",500,2600,.35,.18)],medic:[T("sine",1300,1900,.12,.06)]},tu={pick:[T("noise",2500,7e3,.06,.1),T("triangle",660,880,.06,.07)],play:[T("noise",6e3,
900,.12,.16),T("sine",220,70,.18,.3,.16)],cast:[T("noise",400,4200,.7,.14)],fall:[T("sine",520,130,.14,.1),T("noise",1400,300,.1,.08)],freeze:[T("noise",9e3,3e3,
.5,.14),...no("sine",.05,.07,2637,2093,3136,2349)],mend:no("sine",.07,.03,784,1175),full:no("sine",.06,.06,880,1319),rush:no("square",.1,.06,392,523,659,784,1047),
taken:no("sawtooth",.14,.08,392,523,659,784),lost:no("sawtooth",.2,.08,330,262,196)},oo=class{constructor(e){this.sound=e}sound;play(e,n){for(let o of tu[e])this.
sound.play(o,n)}attack(e,n){let o=_(.9,1.1);for(let i of eu[e]??Xp)this.sound.play({...i,frequency:[i.frequency[0]*o,i.frequency[1]*o]},n)}blast(e,n){let o=S(e/
90,.3);this.sound.play(T("noise",1700,60,.25+o*.7,o*.6),n),this.sound.play(T("sine",95,28,.2+o*.4,o*.6),n)}};var rr=class{constructor(e,n,o){this.context=e;this.board=n;this.troops=o;this.#n=new oo(e.sound),e.view.on("event",i=>this.#i(i)),e.view.on("remove",i=>{e.view.
cut||this.#a(i)})}context;board;troops;#e=new to;#t=new Jt;#n;#o=[];update(e){this.#e.update(e);for(let n of this.#o)n.age+=e/n.seconds;this.#o=this.#o.filter(({
age:n})=>n<1);for(let n of this.troops.all){if(n.justAttacked&&this.#n.attack(Lt(n.traits),n),n.flinch<1)continue;let{height:o=0,altitude:i=0}=n.traits.body??{},
r={x:n.x,y:n.y-i-o/2};this.#l(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(e){for(let{x:n,y:o,radius:i,color:r,age:s}of this.#o)
I(e,(1-s)*2,()=>{Ct(e,n,o,i,`${r}48`),k(e,`${r}90`,1.5)})}drawAir(e,n){this.#e.draw(e),this.#t.draw(e,n)}#i({name:e,values:{x:n=0,y:o=0,seat:i=0,card:r=-1,kind:s=-1,
radius:a=0}}){let{battle:l}=this.context,d=this.board.toStage({x:n,y:o});if(e==="burst"&&this.#r(Be(l.kinds[s]),d,a),e!=="played")return;let c=Be(l.kinds[r]),f=Kn(
l,i),{title:h="",level:p=1}=c.card??{};this.#t.add(d,p>1?`${h} \xB7 level ${p}`:h,"#fff"),this.#n.play(c.spell?"cast":"play",d),!c.spell&&(this.#o.push({...d,radius:D(
c.body)+14,color:f,seconds:.9,age:0}),this.#l(d,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:e,mends:n,look:o},i,r){if(!e?.freeze&&
!n){this.#s(i,r);return}let s=o?.color||"#9fe6ff";this.#o.push({...i,radius:r,color:s,seconds:e?.freeze||.5,age:0}),this.#l(i,n?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#n.play(n?"mend":"freeze",i)}#s(e,n){this.#o.push({...e,radius:n*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#l(e,5,n*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[n*.2,n*.45],opacity:.5}),this.#l(e,6,n*3,{form:"puff",color:"#f0561c",seconds:.55,size:[n*.25,n*.45]}),this.#l(e,4,n*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[n*.25,n*.4]}),this.#l(e,10,n*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#n.blast(n,e)}#a(e){let n=this.troops.find(
e);if(!n)return;let{traits:o,team:i}=n,r=D(o.body),s={x:n.x,y:n.y-(o.body?.altitude??0)-10};if(this.#l(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[r*.4,
r*.8],opacity:.8}),this.#l(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#n.play("fall",s),!o.prize)return;this.#s(n,r*2.4),this.#l(s,24,r*16,{
form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.context;if(Ce(a))return;let l=e.team===a.team;Ee(l?"Tower lost: they gain ground":"Tower\
 taken: you gain ground"),this.#n.play(l?"lost":"taken")}#l({x:e,y:n},o,i,r){for(let s=0;s<o;s++)this.#e.add({...r,x:e,y:n,angle:_(0,M),speed:i*_(.3,1)})}};var Vd="#f2604a",nu=M*.382;function Ud(t,{half:e},n){if(!(n>=e.x)){t.save(),t.beginPath(),t.rect(n,-e.y,e.x-n,e.y*2),t.fillStyle="#14102840",t.fill(),t.clip(),t.
beginPath();for(let o=-e.x;o<e.x+e.y*2;o+=28)t.moveTo(o,-e.y),t.lineTo(o-e.y*2,e.y);k(t,`${Vd}70`,2),t.restore(),de(t,[9,8],()=>N(t,{x:n,y:-e.y},{x:n,y:e.y},"#f\
ff",2))}}function Kd(t,{body:e},n,o,i){let r=e?D(e):0;if(Math.abs(n.x)>t.half.x-r||Math.abs(n.y)>t.half.y-r*rt)return!1;if(!e)return!0;let s=t.toMap(n),a=Array.
from({length:16},(d,c)=>L(s,c*M/16,r)),l=d=>[s,...a].some(c=>Vt(d,c));return n.x<=o&&(!!e.altitude||!i.some(l))}function Yd(t,e,n,o,i){let{spell:r,fighter:s,card:a,
body:l}=e,d=o?"#ffffff":Vd,c=D(l),f=a?.count??1,h=r?.radius??Math.max(c*Math.sqrt(f*2)+4,c+(s?.range??0));Ct(t,n.x,n.y,h,`${d}${o?28:50}`),k(t,`${d}c0`,1.5);let p=Array.
from({length:f},(u,v)=>L({x:0,y:0},M/4+v*nu,f>1?c*Math.sqrt(2*v+1):0));I(t,o?.75:.4,()=>{for(let{x:u,y:v}of p.sort((B,A)=>B.y-A.y))Rt(t,e,{x:n.x+u,y:n.y+v*rt},1,
{...kt(Le),seconds:i})})}var sr=class{constructor(e,n,o){this.battle=e;this.view=n;this.board=o}battle;view;board;#e=new WeakMap;drawTargets(e){for(let n of this.view.having("spell.x")){
let{at:o,remaining:i,radius:r}=this.#t(n),s=Me(this.battle,n.team);Ct(e,o.x,o.y,r*(1-i),`${s}38`),Ct(e,o.x,o.y,r,`${s}20`),de(e,[7,6],()=>k(e,s,2))}}draw(e,n){for(let o of this.
view.having("bolt.x"))this.#n(e,o,n);for(let o of this.view.having("spell.x")){let{at:i,remaining:r}=this.#t(o),s=o.team===Wt(this.battle)?1:-1,a={x:i.x-s*r*280,
y:i.y-r*320};Rt(e,o.kind.traits,a,s,{...kt(""),seconds:n})}}#t(e){let{delay:n=0,radius:o=0}=Be(e.kind).spell??{},i=n&&S(this.view.secondsUntil(e.get("spell.fall\
s_at"))/n);return{at:this.board.toStage({x:e.get("spell.x"),y:e.get("spell.y")}),remaining:i,radius:o}}#n(e,n,o){let i=n.get("bolt.x"),r=n.get("bolt.y"),{traits:s}=n.
kind,a=this.board.toStage({x:i,y:r}),l={x:a.x,y:a.y-n.get("bolt.z")+this.battle.terrain.heightAt(i,r)},d=this.#e.get(n),c=d&&q(d,l)>.5?ke(d,l):d?.angle;this.#e.
set(n,{...l,angle:c}),c!==void 0&&(Ct(e,a.x,a.y,3,"#10200c40"),R(e,l,c,()=>qd(e,Lt(s),s.look?.color||"#fff3b0",o)))}};var ou=.3,Ta=class{constructor(e,n,o){this.entity=e;this.board=o;this.traits=Be(e.kind),this.team=Me(n,e.team),Object.assign(this,o.toStage(Qe(e))),this.facing=
e.team===Wt(n)?1:-1,this.#e=Math.random()*20,this.seconds=this.#e,this.#n=e.get("strikes.blows"),this.#o=e.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;attack=0;seconds;flinch=0;frozen=!1;justAttacked=!1;#e=0;#t=0;#n;#o;update(e,n,o){
let{entity:i}=this,r=i.get("strikes.blows"),s=i.get("health.points"),a=Qe(i),l=this.board.toStage(a),d=q(this,l);if(Object.assign(this,l),this.justAttacked=r!==
this.#n,this.flinch=s<this.#o&&!this.traits.decays?1:Math.max(0,this.flinch-o/.15),this.#n=r,this.#o=s,this.frozen=i.get("fighter.thaws_at")>e.tick,this.frozen)
return;this.seconds+=o,this.attack=this.justAttacked?1:Math.max(0,this.attack-o/ou),this.#e+=d,this.#t=ne(this.#t,d>o*6?1:0,$e(12,o)),this.stride=Math.sin(this.#e*
2.6/D(this.traits.body))*this.#t;let c=0;i.get("fighter.engaged")?c=this.#i(n):this.traits.marches&&(c=this.board.rightward(a.heading)),Math.abs(c)>.25&&!this.traits.
prize&&(this.facing=Math.sign(c))}#i(e){let n;for(let o of e)o.team!==this.team&&(!n||q(this,o)<q(this,n))&&(n=o);return n?(n.x-this.x)/q(this,n):0}},ar=class{constructor(e,n,o){
this.battle=e;this.view=n;this.board=o;n.on("tick",()=>{n.cut&&(this.all=[])})}battle;view;board;all=[];find(e){return this.all.find(n=>n.entity===e)}update(e){
let{battle:n,view:o,board:i}=this;this.all=o.having("body.x").map(r=>this.find(r)??new Ta(r,n,i));for(let r of this.all)r.update(o,this.all,e)}};var iu=4,ru=11,su=6.6,Jd=12,lr=class t{constructor(e,n,o){this.context=e;this.hand=n;this.board=o;let{battle:i,view:r,camera:s,sound:a}=e;this.#e=Ne(s.canvas,{alpha:!1}),
this.#t={roads:au(i.terrain),scenery:i.scenery.map(Yn)},this.#n=this.#t.scenery.filter(l=>!Pa(l)).map(l=>({...o.toStage(l),traits:Be(l)})),this.#i=new ar(i,r,o),
this.#r=new sr(i,r,o),this.#s=new rr(e,o,this.#i),a.listener=O}context;hand;board;#e;#t;#n;#o=new Map;#i;#r;#s;#a;#l=0;static create(e,n){let{battle:o,view:i}=e,
r=i.having("body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Wt(o));return r&&new t(e,n,new Zn(o.terrain,Qe(r)))}frame(e,n){let{hand:o}=this,{board:i}=this,
r=this.#e;this.#l+=e,this.#i.update(e),this.#s.update(e),this.#c();let s=o.cardAt(o.picked),a=o.deck?.get("deck.front")??0;s?.traits.body&&Ud(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),Fd(r,this.context.view,this.#i.all,[...this.#n,...this.#f()]),this.#r.draw(r,this.#l),this.#s.drawAir(r,e);let l=n();!s||!l||Yd(r,Be(s),
l,Kd(i,Be(s),l,a,this.#d()),this.#l)}#c(){let{camera:e}=this.context,n=this.#e,{width:o,height:i}=e.canvas;(this.#a?.image.width!==o||this.#a.image.height!==i)&&
(this.#a=this.#m(o,i)),Object.assign(e,{x:0,y:this.#a.y,scale:this.#a.scale}),n.resetTransform(),n.drawImage(this.#a.image,0,0),e.applyTransform(n),n.lineJoin="\
round",n.lineCap="round"}#m(e,n){let{battle:o,camera:i}=this.context,{half:r}=this.board,s=(Ze(o)?ru:0)+(o.watched?su:0),a=n/innerHeight,l=Number.parseFloat(getComputedStyle(
document.documentElement).fontSize)*a,d=g("scores").offsetTop*a+iu*l,c=s*l,f=Math.max(n/3,n-d-c),h=Math.min(e/2/(r.x+Jd),f/2/(r.y+Jd)),p=(c-d)/2/h,u=se(e,n,{alpha:!1});
return Object.assign(i,{x:0,y:p,scale:h}).applyTransform(u),u.lineJoin="round",u.lineCap="round",tr(u,this.board,this.#t,i.bounds),{image:u.canvas,scale:h,y:p}}#f(){
let e=new Set;for(let{x:n,y:o,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))e.add(`${n} ${o}`),this.#o.set(`${n} ${o}`,{x:n,y:o,traits:{body:i.body,look:{
shape:"rubble"}}});return[...this.#o].flatMap(([n,o])=>e.has(n)?[]:[o])}#d(){let e=this.#i.all.filter(({traits:n})=>!n.marches).map(({entity:n})=>Qe(n));return[
...this.#t.scenery.filter(({traits:n})=>n.body),...e]}};function au(t){let{columns:e,rows:n,cell:o}=t;return Array.from({length:e*n},(i,r)=>({x:(r%e+.5)*o,y:(Math.
floor(r/e)+.5)*o})).filter(({x:i,y:r})=>t.textureAt(i,r)==="road")}var lu=2600,dr=class{constructor(e){this.element=e;e.append(this.#t,this.#e)}element;#e=m("span","");#t=m("div","face");#n;show(e){e!==this.#n&&(this.#n=e,this.
element.dataset.card=e?.name,this.#t.replaceChildren(er(Be(e))),x(this.#e,Be(e).card?.title??""))}},cr=class{constructor(e,n,o){this.context=e;this.hand=n;this.
drop=o;this.#s=new oo(e.sound);let i=m("div","hand",...this.#e.map(r=>r.element));this.element=m("div","tray",this.#r,this.#t.element,i,this.#i),e.view.on("tick",
()=>{e.view.cut&&(this.#a=!0,this.#l=void 0)}),n.on("picked",()=>this.#s.play("pick")),n.on("refused",r=>{x(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[
0,.8,1]},lu),e.sound.buzz()})}context;hand;drop;element;dragged;#e=Array.from({length:Qo},(e,n)=>this.#c(n));#t=new dr(m("div","upcoming",m("span","caption","Ne\
xt")));#n=m("b","");#o=m("div","bar");#i=m("div","energy",this.#n,this.#o);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#a=!1;#l;update(){let{hand:e}=this,
{deck:n,energy:o}=e;if(this.element.hidden=!n,!n)return;for(let[a,l]of this.#e.entries()){let d=e.cardAt(a);l.show(d),l.element.ariaPressed=String(a===e.picked),
l.element.classList.toggle("unaffordable",e.affordability(d)<1),re(l.element,S(e.affordability(d)))}this.#t.show(e.cardAt(Qo));let i=Be(n.kind).deck?.most??1,r=o>=
i,s=this.context.view.tick>=n.get("deck.rush_at");x(this.#n,String(Math.floor(o))),this.#o.style.setProperty("--fill",(o/i).toFixed(3)),this.#o.style.setProperty(
"--most",String(i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#l===!1&&(Ee("Double energy"),this.#s.play("rush")),this.#a=r,
this.#l=s}#c(e){let n=Object.assign(m("button","",m("kbd","",String(e+1))),{type:"button"}),o=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.context.
camera.canvas?{x:i,y:r}:void 0;return n.onpointerdown=i=>{i.button===0&&(n.setPointerCapture(i.pointerId),this.hand.pick(e))},n.onpointermove=i=>{n.hasPointerCapture(
i.pointerId)&&(this.dragged=o(i))},n.onpointerup=i=>{let r=o(i);r&&this.hand.picked===e&&this.drop(r)},n.onlostpointercapture=()=>{this.dragged=void 0},new dr(n)}};var du=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function Zd(t){let{battle:e,view:n,camera:o,input:i,
panels:r}=t,s,a=new or(e,n),l=p=>s&&a.play(s.board.toMap(p)),d=new cr(t,a,p=>l(o.toMap(p))),c=new Yt(()=>du);r.append(d.element,Ze(e)?c.element:"");let f=new Map(
[["Mouse0",()=>l(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>c.toggle()]]);for(let p=0;p<Qo;p++)for(let u of["Digit","Nu\
mpad"])f.set(u+(p+1),()=>a.pick(p));let h=()=>d.dragged?o.toMap(d.dragged):o.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:p=>Ze(e)?f.get(p):void 0},frame(p){s??=lr.create(t,a),s?.frame(p,h),d.update(),c.update()}}}var Oa=(t,e)=>t[e]??{};function Sa(t,e){let{health:n,strikes:o,spell:i,fighter:r,marches:s,mends:a,decays:l}=Oa(e,t),d={Health:n?.points,Damage:o?.damage??i?.damage,
Heals:a?.points,Range:o&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:l?.lasts??i?.freeze};return Object.fromEntries(Object.entries(d).flatMap(([c,f])=>f?[[
c,f]]:[]))}var Qd={drawBackdrop:jd,statsOf:Sa,open:Zd,hasExpendableUnits:!0,tieBreak:"health decides",modeDescriptions:{duel:"Your deck against another, to the \
bunker's fall.",doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},summarizeDeck(t,e){return`A card costs ${(t.
reduce((o,i)=>o+(Oa(e,i).card?.cost??0),0)/Math.max(1,t.length)).toFixed(1)} energy on average.`},portraitOf:(t,e)=>er(Oa(e,t)),statsPanelOf:(t,e,n)=>Un(Sa(t,n),
e.map(o=>Sa(o,n)))};var mr={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},io=class{constructor(e,n,o,i){
this.client=e;this.camera=n;this.minimap=o;let r=Wn(i);r("keydown",s=>{if(this.shift=s.shiftKey,s.ctrlKey||s.metaKey||s.altKey)return;this.#r(s.code)&&s.preventDefault()}),
r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#o(s)),r("mousedown",s=>{s.preventDefault(),this.#o(s),s.target===n.canvas&&this.#r(
`Mouse${s.button}`),s.target===o&&this.#i(s)}),r("mouseup",s=>{this.#o(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>{s&&this.bindings?.actionFor(s<0?
"WheelUp":"WheelDown")?.()}),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={
x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){
let{x:e,y:n}=this.pointer;this.client.battle?.controls.aim(e,n)}#o(e){this.#e={x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#i({offsetX:e,offsetY:n,
button:o}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#t={x:e/this.minimap.clientWidth*i,y:n/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let n=this.bindings?.actionFor(e),o=n?void 0:this.bindings?.held[e];return!n&&!o?!1:(this.#n.
set(e,o),this.client.battle?.controls.hold(...this.held),n?.(),!0)}#s(...e){for(let n of e)this.#n.delete(n)&&this.bindings?.release?.(n);this.client.battle?.controls.
hold(...this.held)}};var Mt="#aab2bd",ro="#4a505c",Xo="#96602f",Xd="#d9a441",fr=(t,e,n=Xo)=>ae(t,n,[e-1,0],[e+2,0],[e+1,5],[e-2,5]),ec=t=>ae(t,Xo,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,4]),
ei={grenade(t){W(t,0,-4.4,3,2.4,Mt),z(t,0,0,3.8,4.4,"#6f9040");for(let e of[-1.4,1.4])y(t,0,e,6.6,.6,"#30451c");y(t,0,0,.6,8,"#30451c")},bomb(t){N(t,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(t,1.5,-5.6,3.6,2.6,Mt),z(t,0,.5,6.4,6.4,"#3a3d4d"),Q(t,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(t){N(t,{x:2,y:-2},{x:4,y:-9},Mt,.9);
for(let e of[-2.8,0,2.8])W(t,0,e,13,2.8,"#d4482f",1.2);W(t,0,0,4.6,9.4,ro)},mine(t){for(let e of[-5.5,0,5.5])ae(t,Mt,[e-1.3,0],[e*1.25,e?-4:-6],[e+1.3,0]);z(t,0,
1.2,7.5,4.2,"#3d434c"),z(t,0,0,5.4,2.8,"#6b7480")}},tc={pistol(t){fr(t,-3),W(t,1,-.6,11,3,Mt),y(t,5,-2.5,1,1,Mt)},rifle(t){ec(t),W(t,8,-.5,9,1.6,Mt,0),ae(t,ro,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(t,1,-.3,11,3.4,ro)},shotgun(t){ec(t),ae(t,Xd,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(t,2,1.8,6,2,Xo)},rocket_launcher(t){
fr(t,0,ro),ae(t,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(t,-1,-1,19,4.8,"#62793f");for(let e of[-10,7.5])W(t,e,-1,2.2,6.2,ro)},phase_gun(t){fr(t,-5,ro),W(t,4,-.6,12,
1.6,Mt),z(t,-3,-.8,5,3.2,"#8a55d6");for(let e of[3.5,6.5])W(t,e,-.6,1.5,7.5-e/2,"#dcb8ff");z(t,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(t){fr(t,-5),ae(t,Xd,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(t,-2,-1.2,11,7,"#7fc23c",3),Q(t,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(t){W(t,-9,-.6,5,1.2,Xo),W(t,-11,-.6,1.6,5,Xo),W(t,1,-.6,
16,3.2,"#55c4d8"),z(t,6,3,3.2,3,Mt),ae(t,Mt,[9,-1.8],[12.5,-.6],[9,.6])}};function hr(t,e=""){(tc[e]??ei[e]??tc.pistol)?.(t)}var Mn={cross(t,e){y(t,0,0,9,3.2,e,
.5),y(t,0,0,3.2,9,e,.5)},bullet(t){for(let e of[-3.2,0,3.2])ae(t,"#ffe9a8",[e-1.3,4],[e-1.3,-2],[e,-4.6],[e+1.3,-2],[e+1.3,4])},rocket:t=>ae(t,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(t,e)=>ae(t,e,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(t,e)=>ae(t,e,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(t,e)=>nc(t,"\xD74",e),mystery:(t,e)=>nc(t,"?",e),poison(t,e){W(t,0,3,4.6,3.6,e),
z(t,0,-1,4.4,3.8,e);for(let n of[-1.7,1.7])w(t,n,-.6,1.15,"#15101a")},gadget(t,e){let n=Array.from({length:16},(o,i)=>{let r=i*Math.PI/8,s=i%2?3.4:5.2;return[Math.
cos(r)*s,Math.sin(r)*s]});ae(t,e,...n),w(t,0,0,1.5,"#15101a")}};function nc(t,e,n){Object.assign(t,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"#\
15101a",lineWidth:1.8,fillStyle:n}),t.strokeText(e,0,3.6,11),t.fillText(e,0,3.6,11)}var oc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],ic=M/8;function Zt(t,e){let{heading:n,walked:o=0,pace:i=O,wincing:r}=e,s=D(e.traits.body)/10,a=Math.round(n/ic)*
ic,l={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},d=r?"#ffffff":oc[e.seat%oc.length]??"#7dbb4a",c=r?"#ffd9d0":e.color,f=Math.sin(o/7),h=Math.min(1,Math.hypot(
i.x,i.y));t.save(),t.lineJoin="round",t.scale(1.1*s**1.6,1.1*s**1.2),Q(t,0,9.5,9.5,3.8,Wo);for(let p of[-1,1]){let u=f*p,v={x:p*(1.6+Math.abs(l.y)*1.8)+u*i.x*4.5,
y:9+u*i.y*2.6-Math.max(0,u)*h*1.5};N(t,{x:p*2,y:4},v,b(d,-.45),2.4),z(t,v.x+l.x*1.2,v.y,3.1,1.9,"#5d3c22")}t.translate(0,-Math.abs(f)*h*1.3),l.y<0&&rc(t,e,d),ae(
t,c,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(t,0,2.2,10.8,1.8,"#3b2616"),l.y>=0&&y(t,l.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(t,{x:l.x*1.2,y:-8.4},
0,()=>cu(t,l,d,c,s)),l.y>=0&&rc(t,e,d),t.restore()}function rc(t,{heading:e,weapon:n,recoil:o=0},i){R(t,{x:0,y:.5},e,()=>{Math.cos(e)<0&&t.scale(1,-1),t.translate(
10-o,0),t.scale(.85,.85),n!==void 0&&hr(t,n),z(t,-3.5,2.4,2.2,2.2,i)})}function cu(t,e,n,o,i){let r=.45+Math.abs(e.y)*.55,s=l=>{let d=l*5.5*r-e.x*2,c=l*14.5*r/i-
e.x*6;ae(t,n,[d,-2.8],[c,-4.6],[d,2.6]),e.y>=0&&N(t,{x:d,y:0},{x:d+(c-d)*.6,y:-2.6},"#c9776b",1.1)},a=()=>ae(t,b(n,.15),[e.x*5-1.3,0],[e.x*11.5,2.2+e.y*1.6],[e.
x*5+1.3,e.x?3:0]);for(let l of[-1,1])s(l);if(e.y<0&&Math.abs(e.x)>.1&&a(),z(t,0,0,7,6,n),e.y>=0){for(let l of e.y>0?[-1,1]:[0]){let d=e.x*3.2+l*2.9*e.y;Q(t,d,-.4,
1.9,1.5,"#ffe95c"),w(t,d+e.x*.7,-.2,.85,ee),N(t,{x:d+(l||-e.x)*2,y:-2.4},{x:d-(l||-e.x)*1.8,y:-1.3},ee,.9)}y(t,e.x*2.6,3.7,3.5+e.y*3,1,ee,.5);for(let l of[-1,1])
y(t,e.x*2.6+l*(1+e.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(e.x)>.1?a():z(t,0,1.4,1.2,1.6,b(n,.15))}mu(t,e,o,i)}function mu(t,e,n,o){let i=e.y<0?-.8:-3.2;if(o>1.05){
for(let r of[-1,1])ae(t,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);t.beginPath(),t.ellipse(0,i,6.8,8.2+i,0,M/2,M),t.fillStyle="#9aa3b0",t.fill(),Vo(t)}else{let r=-e.
x*6||2;ae(t,n,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}W(t,0,i-.6,13.6,2.2,b(n,-.25),1)}var pr=(t,e)=>Uo(25,n=>{n.translate(-2,5),Zt(n,{traits:e[t]??{},color:Le,seat:0,heading:.5,weapon:"pistol"})});var fu=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,ur=new Map,sc=0,Ea=()=>sc;function ac({look:t}){let e=t?.shape??"";if(fu.test(e)&&!ur.has(e)){let n=Object.assign(new Image,
{src:e}),o=n.decode().then(()=>{ur.set(e,{image:n,settled:o}),sc++},()=>console.warn(`The picture ${e} cannot be loaded. Is it in the folder of --web?`));ur.set(
e,{settled:o})}return ur.get(e)}var gr=t=>ac(t)?.image;function lc(t,e){ac(t)?.settled.then(e)}var Qt={x:.26,y:.32},xt="#0c142052";function so(t,e){let{body:n}=e.traits,o=vt(n)||8,i=Math.ceil(o/6);t.beginPath();for(let r=1;r<=i;r++){let s=wn(e.traits)+o*r/
i;R(t,{x:e.x+s*Qt.x,y:e.y+s*Qt.y},e.heading,()=>{if(Xe(n)){let{length:a,width:l}=J(n);t.roundRect(-a/2,-l/2,a,l,2);return}for(let{x:a,y:l,radius:d}of kn(n))t.moveTo(
a+d,l),t.arc(a,l,d,0,M)})}t.fillStyle=xt,t.fill()}var Ue=128,hu=4e3,pu=2,Pt=class{constructor(e,n,o){this.landscape=e;this.terrain=n;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;#i=0;addDecal(e){
this.#t.push({...e,createdAt:this.#i}),this.#t.length>hu&&this.#t.shift();for(let n of this.#e.values())La(n,e,e.reach)&&cc(n,e,1)}draw(e,n,o){this.#i+=o,(n.scale!==
this.#n||Ea()!==this.#o)&&this.#e.clear(),this.#o=Ea(),this.#n=n.scale;let{origin:i}=n,r=dc(n,8).map(l=>this.#e.get(Da(l))??this.#r(l));e.resetTransform();for(let l of r)
e.drawImage(l.ctx.canvas,i.x+l.x*this.#n,i.y+l.y*this.#n);n.applyTransform(e);let s=dc(n,Ue).find(l=>!this.#e.has(Da(l))),a=r.find(l=>l.hasDecals&&this.#i-l.paintedAt>
pu);s?this.#r(s):a&&this.#s(a);for(let[l,d]of this.#e)n.isVisible(d,Ue*3)||this.#e.delete(l)}#r(e){let n=se(Ue*this.#n,Ue*this.#n,{alpha:!1});n.setTransform(this.#n,
0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,ctx:n,paintedAt:0,hasDecals:!1};return this.#e.set(Da(e),o),this.#s(o),o}#s(e){let{ctx:n}=e;e.paintedAt=this.#i,
e.hasDecals=!1,this.landscape.paintGround(n,this.terrain,e,Ue),this.#t=this.#t.filter(i=>this.#i-i.createdAt<i.seconds);for(let i of this.#t)La(e,i,i.reach)&&cc(
e,i,1-(this.#i-i.createdAt)/i.seconds);let o=this.scenery.filter(i=>{let{body:r}=i.traits;return La(e,i,D(r)*1.2+8+vt(r)/2)});for(let i of o)so(n,i);for(let i of o)
R(n,i,i.heading,()=>this.landscape.paintScenery(n,i));this.#a(e)}#a({ctx:e,x:n,y:o}){let{width:i,height:r}=this.terrain;n>0&&o>0&&n+Ue<i&&o+Ue<r||(e.save(),e.beginPath(),
e.rect(n,o,Ue,Ue),e.rect(0,0,i,r),e.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=
2,this.landscape.walled||e.strokeRect(-1,-1,i+2,r+2),e.restore())}},Da=({x:t,y:e})=>`${t} ${e}`;function La(t,e,n){let o=Ue/2;return Math.abs(e.x-t.x-o)<o+n&&Math.
abs(e.y-t.y-o)<o+n}function dc({bounds:t},e){let n=i=>Math.floor((i-e)/Ue)*Ue,o=[];for(let i=n(t.top);i<t.bottom+e;i+=Ue)for(let r=n(t.left);r<t.right+e;r+=Ue)o.
push({x:r,y:i});return o}function cc(t,e,n){t.hasDecals=!0,R(t.ctx,e,e.angle,()=>{t.ctx.globalAlpha=n,e.paint(t.ctx)})}var uu={bomb:{x:5,y:-9},grenade:{x:0,y:-5}},ti=({look:t},e)=>t?.color||e;function mc(t,e){let{traits:n}=e,o=ti(n,"#3a3238");R(t,e,0,()=>{n.area_effect?gu(t,e,n.
area_effect.radius,o):n.teleporter?(w(t,0,0,n.teleporter.radius+5,"#8a8798"),k(t,ee,1.2),de(t,[1,7],()=>G(t,O,n.teleporter?.radius??0,ee,10)),w(t,0,0,n.teleporter.
radius,b(o,-.8))):n.look&&(y(t,0,2,30,28,"#211c24c0",5),de(t,[7,4],()=>k(t,`${o}a0`,1.4)))})}function gu(t,{x:e,y:n},o,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){
let a=oe(e,n);for(let l=0;l<9;l++){let d=L(O,l/9*M,o*(.3+a()*.25));w(t,d.x,d.y,Math.max(1,o*(.36+a()*.14)+r),b(i,s))}}}function yr(t,e,n){let o=ti(e,"#b6ff5c");
if(e.teleporter){let{radius:r}=e.teleporter;I(t,.55+Math.sin(n*3)*.15,()=>U(t,O,r*1.9,o));for(let s=0;s<5;s++){let a=1-(n*.6+s/5)%1;R(t,O,n*3+s*2.4,()=>G(t,O,r*
a,b(o,.7),.4+a*1.4,.45))}}if(!e.area_effect)return;let{radius:i}=e.area_effect;e.lifetime&&I(t,.5,()=>U(t,O,i*1.25,o));for(let r=0;r<7;r++){let s=n*.8+r/7,a=oe(
Math.floor(s),r),l=L(O,a()*M,a()*i*.7);I(t,1-(s%1)**3,()=>G(t,l,.5+s%1*3,b(o,.6),.9))}}function yu({pickup:t,explodes:e,releases:n},o){let i=t?.modifiers?.[0]??
t?.gives?.[0]?.kind;if(i){let r=o[i]?.look?.shape??"";return r in Mn?r:"gadget"}return t?.repair?"cross":e||n?"poison":"mystery"}function br(t,e,n,o){let i=ti(e,
"#c9a24a"),r=yu(e,n);I(t,.3+Math.sin(o*4)*.1,()=>U(t,O,24,i)),Q(t,0,10,10,3.2,Wo),t.translate(0,Math.sin(o*3)*1.3-1),W(t,0,-7.5,18,6,b(i,.25),1.2),W(t,0,1.5,18,
15,b(i,-.18),1.2);for(let s of[-1,1])y(t,s*7.4,-.6,2.2,18.6,"#2b2130a0");t.translate(0,1.5),Mn[r]?.(t,r==="cross"&&!e.pickup?.up_to?"#e0362c":"#fffbe8")}function wr(t,e,n){
let o=ti(e,"#b6ff5c");I(t,.55,()=>U(t,O,e.sight?34:18,o));for(let i=0;i<6;i++){let r=((i>>1)-1)*3.2,s=i%2?1:-1;N(t,{x:r,y:0},{x:r*1.5+Math.sin(n/3+i*2.1)*2,y:s*
7.4},ee,1.1)}for(let i of[-1,1])N(t,{x:6,y:i},{x:11,y:i*3.6},b(o,.5),.7);z(t,5.2,0,2.8,2.8,b(o,-.45)),z(t,-1,0,6.2,4.6,o);for(let i of[-4,-1.4,1.2])y(t,i,0,.6,7.4,
b(o,-.4));Q(t,-1,-.8,3.6,1.5,"#ffffffb0")}function vr(t,e,n,o){let i=D(e.body),r=e.look?.shape??"";Q(t,0,i*.7,i,i*.45,Wo);let s=ei[r];if(s){s(t);let l=uu[r]??O,
d=e.lifetime?.quietly?n:"#ffb338";o&&U(t,l,7,d),w(t,l.x,l.y,1.5,o?"#ffffff":d);return}let a=ti(e,"#8a5a2b");t.scale(i/11,i/11),W(t,0,-1,20,22,a,6);for(let l of[
-5,0,5])y(t,l,0,.6,19,b(a,-.45));for(let l of[-4.5,6])y(t,0,l,19.6,2,"#3d414c");z(t,0,-10,8.4,3.4,b(a,.25)),e.explodes&&(t.translate(0,1),t.scale(.8,.8),Mn.poison?.(
t,"#ff6a4d"))}var Tt=24,bu=20,ni=130,wu="#6d6a7c",vu={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},hc=(t,e,n)=>vu[t.textureAt(e,n)??""]??"#625c58",fc=(t,e)=>`${Math.
round(t)} ${Math.round(e)}`,ao=class{walled=!0;torches;solids;#e;#t;constructor(e){let n=e.filter(({traits:o})=>o.opaque);this.#t=new Set(n.map(({x:o,y:i})=>fc(
o,i))),this.#e=e.filter(({traits:o})=>!o.body),this.solids=e.filter(({traits:o})=>o.body).map(({x:o,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,vt(s.body))};return{x:o,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=n.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:i,traits:r})=>({x:o,y:i+J(r.body).width/2-13}))}paintGround(e,n,o,i){let r=a=>Math.floor(a/Tt)-1,s=({x:a,y:l},d)=>Math.max(Math.abs(a-o.x-i/2),Math.abs(l-o.y-
i/2))<i/2+d;e.fillStyle="#2a2429",e.fillRect(o.x,o.y,i,i);for(let a=r(o.y);a*Tt<o.y+i+Tt;a++)for(let l=r(o.x);l*Tt<o.x+i+Tt;l++)ku(e,n,(l+.5)*Tt,(a+.5)*Tt);for(let a of this.#e)
s(a,128)&&mc(e,a);e.globalCompositeOperation="lighter";for(let{x:a,y:l}of this.torches.filter(d=>s(d,ni+24))){let d=e.createRadialGradient(a,l+20,0,a,l+20,ni);for(let[
c,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())d.addColorStop(c/3,f);e.fillStyle=d,e.fillRect(a-ni,l,ni*2,ni+20)}e.globalCompositeOperation="\
source-over"}paintScenery(e,n){let{length:o,width:i}=J(n.traits.body),r=oe(n.x,n.y),s=n.traits.look?.color||wu;if(!n.traits.opaque){y(e,0,0,o-2,i-2,b(s,-.55),3),
k(e,"#14111a",1.2),Ba(e,{x:0,y:-3},o-5,i-11,3,b(s,.08),r);return}let a=this.#n(n,0,1)?bu:0;if(y(e,0,0,o+.5,i+.5,b(s,-.85)),Ba(e,{x:0,y:-a/2},o,i-a,a?2:3,b(s,-.7),
r),a){Ba(e,{x:0,y:(i-a)/2},o,a,3,b(s,-.08),r),y(e,0,i/2-2.5,o,5,"#0c0a1040");for(let d=0;d<3;d++)Q(e,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let l=(d,c,f,h)=>{
y(e,d,c,f+1,h+1,"#14111a"),y(e,d,c,f,h,b(s,.12))};for(let d of[-1,1])this.#n(n,d,0)&&l(d*(o/2-2),-a/2,4,i-a);this.#n(n,0,-1)&&l(0,2-i/2,o,4),a&&l(0,i/2-a-1,o,4)}paintOverview(e,n){
let{cell:o,width:i,height:r}=n;for(let s=0;s<r;s+=o)for(let a=0;a<i;a+=o)y(e,a+o/2,s+o/2,o*1.5,o*1.5,b(hc(n,a,s),.2));for(let{x:s,y:a,traits:l}of this.solids){let{
length:d,width:c}=J(l.body);y(e,s,a,d+2,c+2,l.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:l}of this.#e)l.look?.color&&w(e,s,a,l.dispenser?9:20,l.look.color)}#n({
x:e,y:n,traits:o},i,r){let{length:s,width:a}=J(o.body);return!this.#t.has(fc(e+i*s,n+r*a))}};function pc(t,{x:e,y:n},o){let i=ye(o*7,e+n);N(t,{x:e,y:n+7},{x:e,y:n},
"#2a1a10",2.6),y(t,e,n+1,5.5,2.4,"#17141c",1),I(t,.3+i*.2,()=>U(t,{x:e,y:n-3},17,"#ff9a38")),Q(t,e+i-.5,n-4-i,3,4.6+i*1.6,"#ff7a22"),Q(t,e,n-2.6,1.7,2.8+i,"#ffe\
9a0")}function Ba(t,e,n,o,i,r,s){let a=o/i;for(let l=0;l<i;l++){let d=l%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,1];
for(let[c,f]of d.slice(1).entries()){let h=d[c]??0,p=e.x+(h+f-1)/2*n,u=e.y+(l+.5-i/2)*a;y(t,p,u,(f-h)*n-1,a-1,b(r,s()*.12-.08),1)}}}function ku(t,e,n,o){let i=oe(
n,o),r=Math.max(0,ye(n/110,o/110)-.6)*1.3,s=b(Gt(hc(e,n,o),"#46602f",r),i()*.13-.1-ye(n/70+9,o/70)*.1),a=Re(o,n)<.14?[-.25,.25].flatMap(p=>[-.25,.25].map(u=>[p,
u])):[[0,0]],l=Tt/Math.sqrt(a.length)-1.1;for(let[p,u]of a){let v=n+p*Tt,B=o+u*Tt;y(t,v,B,l,l,b(s,.07),2),y(t,v+.4,B+.5,l-.8,l-1,s,2)}let d=()=>({x:n+(i()-.5)*19,
y:o+(i()-.5)*19});for(let p=0;p<4;p++){let u=d();w(t,u.x,u.y,.4+i()*.9,p%2?"#00000020":"#ffffff10")}let c=i(),f=d(),h=d();if(c<.13)N(t,f,h,"#1c171c70",.7),N(t,h,
{x:n+11,y:h.y+3},"#1c171c50",.6);else if(c<.142){let p={x:f.x+7,y:f.y+(h.y-f.y)/3};N(t,f,p,"#b9b09a",1.5);for(let u of[f,p])for(let v of[-1,1])w(t,u.x,u.y+v,1.2,
"#b9b09a")}}var lo=class{constructor(e){this.battle=e;let{terrain:n,scene:o,team:i}=e,r=o.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:n.width/2,y:n.height/
2}}battle;at;#e;update(e,n){let{battle:o}=this,i=Ze(o)?[]:n.filter(({entity:s})=>s.kind.traits.controls&&(Ce(o)||s.team===o.team)),r=e??i.find(({entity:s})=>s===
this.#e)??i[0];this.#e=r?.entity,this.at=r??this.at}};var kr="#b9a47c",Aa="#3a3734",Cr="#c9c6bd",Ra="#ff7a22",Mr="#ffe3a0",Xt=class{constructor(e,n){this.ground=e;this.camera=n}ground;camera;particles=new to;muzzleFlash(e,n,o){
this.emit(e,{form:"flame",color:Mr,seconds:.1,size:[o*6,o*8],angle:n}),this.emit(e,{form:"light",color:Ra,seconds:.14,size:[o*6,o*8],opacity:.7});for(let i=1.5;i<
o*1.2;i++){let r={angle:n+_(-.5,.5),speed:_(20,110),opacity:.4};this.emit(e,{form:"puff",color:Cr,seconds:_(.5,1),size:[o,o*3.5],...r})}}ricochet(e,n){n?(this.emit(
e,{form:"light",color:Mr,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:Mr,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:kr,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,n){let o=n;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:kr,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:Aa,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:Ra,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:Mr,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,n){this.explosion(e,n*1.3),this.burst(e,14,n*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:Aa,seconds:3.5,size:[n*.25,n*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:Ra,
seconds:2.5,size:[n*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:Aa,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:Cr,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,n){for(let o=0;o<3;o++){let i={angle:n+M/2+_(-.4,.4),speed:_(40,150),opacity:.5};this.emit(e,{
form:"puff",color:Cr,seconds:_(.5,.9),size:[3,10],...i})}}beamImpact(e,n,o){this.emit(e,{form:"light",color:n,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+
o*8,240,{form:"spark",color:n,seconds:.45,size:[1.3,.5]})}sparkle(e,n){this.emit(e,{form:"wave",color:n,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",
color:n,seconds:.6,size:[4,1]})}downwash(e,n){let o=_(0,M),i={form:"puff",color:kr,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(L(e,o,n),{...i,size:[4,10]})}shellSmoke(e,n){
this.emit(e,{form:"puff",color:Cr,seconds:.55,size:[n*.8,n*2],opacity:.28})}trackMarks(e){if(!this.camera.isVisible(e,300))return;let{length:n,width:o}=J(e.traits.
body),i=s=>{s.fillStyle="#2b211244";let[a,l]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let d of[-.39,.39])s.fillRect(-a/2,d*o-l/2,a,l)};if(this.ground.addDecal(
{x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:i}),Math.random()>.35)return;let r=L(e,e.heading,-n/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"\
puff",color:kr,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:n},o,i){let r=s=>{let a=oe(e,n),l={x:0,y:0};for(let d of[1.15,.85,.6]){let c=Array.from({length:26},
(f,h)=>L(l,(h+a())/26*M,o*d*(h%2?.55:.65+a()*.35)));K(s,c,"#24190f30")}w(s,o*.05,o*.06,o*.3,"#a8906440"),w(s,0,0,o*.27,"#17100a70")};this.ground.addDecal({x:e,y:n,
angle:0,reach:o*1.2,seconds:i,paint:r})}burst(e,n,o,i){for(let r=0;r<n;r++){let s=i.seconds*_(.6,1);this.emit(e,{...i,seconds:s,angle:_(0,M),speed:o*_(.3,1)})}}emit(e,n){
this.camera.isVisible(e,120)&&this.particles.add({...n,x:e.x,y:e.y})}};var Cu=30,co=class{constructor(e,n){this.map=e;this.view=n;this.#e=se(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){
let n=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(n.length===0)return;let o=this.#e,{width:i,height:r}=o.canvas;
if(n.join()!==this.#t){this.#t=n.join(),o.fillStyle="#070b12",o.fillRect(0,0,i,r);for(let[s,a]of n)for(let l=0;l<Cu;l++)a>>l&1&&o.clearRect((s+l)%i,Math.floor((s+
l)/i),1,1)}e.drawImage(o.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Mu=10,xu=256,xr=class{constructor(e,n){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/xu)),i=Math.ceil(e.width/o);this.cell=o,this.columns=
i,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(i*this.rows),this.#e=this.seen.map((r,s)=>e.heightAt((s%i+.5)*o,(Math.floor(s/i)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of n)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;update(e,n){this.seen.fill(0),this.#n.set(this.#t);for(let o of n)
this.#o(this.#n,o);for(let o of e){let i=(o.traits.sight?.range??0)/this.cell,r=vn(o,this.terrain)+(o.traits.sight?.mast??0),s=Math.ceil(i*M*1.3);for(let a=0;a<
s;a++)this.#i(o.x/this.cell,o.y/this.cell,r,a/s*M,i)}}#o(e,n){if(!n.traits.opaque)return;let{cell:o,columns:i}=this,r=o*Math.SQRT2,s=D(n.traits.body)+o,a=vn(n,this.
terrain),l=d=>Math.max(0,Math.floor((d-s)/o));for(let d=l(n.y);d<this.rows&&d*o<n.y+s;d++)for(let c=l(n.x);c<i&&c*o<n.x+s;c++){let f=d*i+c,h={x:(c+.5)*o,y:(d+.5)*
o};Vt(n,h,r)&&(e[f]=Math.max(e[f]??0,a))}}#i(e,n,o,i,r){let{seen:s,columns:a,rows:l}=this,d=Math.cos(i),c=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let p=.5;p<
r+2;p++){let u=Math.floor(e+d*p),v=Math.floor(n+c*p);if(u<0||v<0||u>=a||v>=l)return;let B=v*a+u,A=this.#e[B]??0,$=this.#n[B]??0;$===A&&(h=qe(-4,4,A+Mu-o-f*p)),s[B]=
Math.max(s[B]??0,p<r-3?h:h*qe(r+2,r-3,p)),f=Math.max(f,($-o)/p)}}};var Pu=t=>Math.max(.1,t*.015),Tu=178,en=class{#e;#t;#n;#o;#i;#r=Number.POSITIVE_INFINITY;constructor(e,n){this.#e=new xr(e,n);let{columns:o,rows:i,cell:r,seen:s}=this.#e;
this.#t=se(o,i),this.#n=new ImageData(o,i),this.#o=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let l=a%o*r,d=Math.floor(a/o)*r,c=ye((l+d)/260,(d-l)/
170)*.65+ye(l/70,d/50)*.35;this.#n.data.set([8+c*30,14+c*36,30+c*44],a*4)}}update(e,n,o){let{seen:i,columns:r}=this.#e;this.#r+=o,this.#r>=Pu(e.length)&&(this.#r=
0,this.#e.update(e,n),uc(i,this.#i,1,r),uc(this.#i,i,r,i.length));let s=$e(9,o),a=this.#o,l=this.#n.data;for(let d=0;d<i.length;d++){let c=a[d]??0,f=(i[d]??0)-c,
h=c+(Math.abs(f)<.004?f:f*s);a[d]=h,l[d*4+3]=(1-h)*Tu}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:n,rows:o,cell:i}=this.#e;e.drawImage(this.#t.canvas,
0,0,n*i,o*i)}};function uc(t,e,n,o){for(let i=0;i<t.length;i+=o){let r=i+o;for(let s=i;s<r;s++){let a=t[s-n<i?s:s-n]??0,l=t[s+n>=r?s:s+n]??0;e[s]=(a+(t[s]??0)+l)/
3}}}var xn="#5fe3ff",yc="#141a22",gc=3,Su=({scene:t},e)=>t.world?.zones?.find(n=>n.name===e)?.title??e,bc=(t,e)=>(t.zone?.gates??[]).filter(n=>e.isVisible(n,n.radius*
3));function wc(t,e,n,o){for(let i of bc(e,n))R(t,i,i.heading/360*M,()=>{Ou(t,i,o),Eu(t,i,o),Du(t,i,o)})}function vc(t,e,n){for(let o of bc(e,n))me(t,`To ${Su(e,
o.to)}`,{x:o.x,y:o.y-o.radius-34},xn)}function Ou(t,{radius:e},n){y(t,e*1.3,0,e*1.7,e*1.1,"#2b323cd0",4);for(let o=0;o<3;o++){let i=e*(1.2+o*.3),r=e*.32,s=[{x:i,
y:0},{x:i+12,y:-r},{x:i+19,y:-r},{x:i+7,y:0},{x:i+19,y:r},{x:i+12,y:r}];I(t,.6+Math.sin(n*5+o)*.35,()=>K(t,s,"#ffc857"))}}function Eu(t,{radius:e},n){w(t,0,0,e+
7,"#6d7480"),k(t,yc,1.2),w(t,0,0,e,"#0d2c44"),k(t,xn,2),I(t,.8,()=>U(t,O,e,xn));for(let o=0;o<gc;o++){let i=(n*.5+o/gc)%1;I(t,i,()=>G(t,O,e*(1-i),"#d9f9ff",1.6))}}
function Du(t,{radius:e},n){let o=e+10;I(t,.55+Math.sin(n*7)*.15,()=>y(t,0,0,7,o*2,"#d9f9ff"));for(let i of[-o,o])y(t,6,i+6,40,26,xt,4),y(t,0,i,40,26,"#8f97a3",
4),k(t,yc,1.2),y(t,0,i,26,14,"#4c5460",3),U(t,{x:0,y:i},20,xn),w(t,0,i,4.5,"#ffffff")}var Pr="#ff6a4d",qa="#ffd75e",Lu=6,Bu=.4,mo=class{constructor(e){this.view=e;e.on("markCreate",n=>this.#e.set(n.id,this.#e.get(n.id)??{...n,strength:0}))}view;#e=new Map;#t=new Map;#n=0;addBeacon(e,{
x:n,y:o}){this.#t.set(e,{x:n,y:o,until:this.#n+Lu})}update(e){this.#n+=e;for(let[n,o]of this.#e){let i=this.view.marks.has(n);o.strength=S(o.strength+(i?e:-e)/Bu),
!i&&o.strength===0&&this.#e.delete(n)}for(let[n,{until:o}]of this.#t)o<this.#n&&this.#t.delete(n)}draw(e,n=1){let o=this.#n*.8%1,i=(r,s,a,l)=>{e.globalAlpha=l*.3,
U(e,r,s,a),e.globalAlpha=l*(1-o),G(e,r,s*(.2+o*.8),a,1.4*n),e.globalAlpha=l,w(e,r.x,r.y,2.6*n,a)};for(let r of this.#e.values())i(r,Math.max(r.size/2,10*n),Pr,r.
strength);for(let r of this.#t.values())i(r,22+14*n,qa,S(r.until-this.#n)),G(e,r,7*n,qa,1.4*n);e.globalAlpha=1}drawEdgeArrows(e,n,o){let{left:i,right:r,top:s,bottom:a}=n.
bounds,l=[...this.#t.values()].map(d=>({...d,team:qa}));for(let d of[...o,...l]){if(n.isVisible(d,10))continue;let c={x:S(d.x,i+12,r-12),y:S(d.y,s+12,a-12)};R(e,
c,ke(n,d),()=>{K(e,De(7,7,Ji),d.team??Pr),k(e,"#0b1018c0",1)})}}};var Tr=320,$a="#0b1018",fo=class{#e;#t=se(Tr);#n;constructor(e,n,o,i){this.#n=Math.max(o.width,o.height)/Tr,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=Ne(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),n.paintOverview(this.#t,o,i,this.#n*2)}draw({camera:e,fog:n,
exploration:o,signals:i,units:r,own:s,outposts:a,crowds:l,gates:d=[]}){let c=this.#e,f=this.#n;c.drawImage(this.#t.canvas,0,0,Tr*f,Tr*f),c.globalAlpha=.75,n.draw(
c),c.globalAlpha=1,o.draw(c);let{left:h,right:p,top:u,bottom:v}=e.bounds;y(c,e.x,e.y,p-h,v-u,"#ffffff10"),k(c,"#ffffff70",f*1.5);for(let{x:B,y:A,radius:$,color:fe}of a)
w(c,B,A,$,`${fe}50`),k(c,fe,f*1.5);for(let{x:B,y:A}of d)w(c,B,A,f*9,$a),k(c,xn,f*3),w(c,B,A,f*3.5,xn);for(let{x:B,y:A,size:$,friends:fe,others:lt}of l){let It=Ft=>$*
Math.min(.3,.16*Math.sqrt(Ft));fe&&w(c,B-$/6,A,It(fe),Le),lt&&w(c,B+$/6,A,It(lt),Pr)}i.draw(c,f*1.3);for(let{x:B,y:A,team:$,entity:fe,traits:lt}of r){if(fe===s?.
entity)continue;if(!$){y(c,B,A,f*3,f*3,fe.remembered?"#8794a3":"#ecd9a8");continue}let It=fe.remembered?b($,-.4):$,Ft=Math.max(f*7,D(lt.body)*2.2);lt.orders||lt.
walker?w(c,B,A,f*4.5,It):y(c,B,A,Ft,Ft,It),k(c,s&&fe.seat===s.entity.seat?"#ffffff":$a,f*1.5)}s&&R(c,s,s.heading,()=>{K(c,De(10*f,10*f,Ji),"#ffffff"),k(c,$a,f*1.5)})}};var kc=[..."1234567890-="],Au=[...kc.slice(0,10).map(t=>`Digit${t}`),"Minus","Equal"],Ru=90,po=t=>t.kind.traits.arsenal?.weapons[t.get("arsenal.selected")]??"",
ho=class{constructor(e,n,o=P){this.battle=e;this.iconOf=o;n.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#t[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#e=m("b","");#t=[];#n;#o=0;actionFor(e){if(this.element.hidden)return;let{controls:n}=this.
battle,o=Au.indexOf(e);if(this.#t[o])return()=>n.command("select",{weapon:o});if(!(e!=="WheelUp"&&e!=="WheelDown"))return()=>{performance.now()-this.#o<Ru||(this.#o=
performance.now(),n.command("cycle",{step:e==="WheelUp"?-1:1}))}}update(e){if(this.element.hidden=!e?.kind.traits.arsenal,!e?.kind.traits.arsenal)return;let{traits:n}=e.
kind;n!==this.#n&&this.#i(n),x(this.#e,P(po(e)));for(let[o,{card:i,count:r,bar:s,item:a}]of this.#t.entries()){let l=e.get(`inventory.${a}.count`),d=n.inventory?.
items[a]?.most;i.ariaPressed=String(o===e.get("arsenal.selected")),i.classList.toggle("spent",d!==void 0&&l===0),x(r,d?String(l):"\u221E"),re(s,d?S(l/d):1)}}#i(e){
let{catalog:n,controls:o}=this.battle;this.#n=e,this.#t=(e.arsenal?.weapons??[]).map((i,r)=>{let s=m("b","ammo"),a=m("div","bar"),d=E("card",()=>o.command("sele\
ct",{weapon:r}),m("kbd","",kc[r]??""),this.iconOf(i),s,a);d.title=P(i),d.dataset.kind=i;let c=e.inventory?.items.findIndex(({kind:f})=>f===n[i]?.hand_weapon?.ammunition);
return{card:d,count:s,bar:a,item:c??-1}}),this.element.replaceChildren(this.#e,m("div","cards panel",...this.#t.map(({card:i})=>i)))}};var qu=140,$u=60,tn=({traits:t})=>!!t.controls,Sr=class{constructor(e,n){this.battle=e;this.view=n;n.on("remove",o=>{let i=this.#e.get(o);i&&this.removed.push(i),
this.#e.delete(o)}),n.on("tick",()=>{n.cut&&this.#e.clear()})}battle;view;#e=new Map;removed=[];get all(){return[...this.#e.values()]}get own(){return this.all.
find(({entity:e})=>e.get("controls.driven"))}get steered(){return this.all.find(({entity:e,traits:n})=>n.leash&&e.seat===this.battle.seat)}move(e){this.removed=
[];for(let n of this.view.entities.values()){let o=n.kind.traits.shot?void 0:qo(this.view,n,this.battle.terrain);if(!o)continue;let i=this.#e.get(n)??this.#t(n,
o),r=q(i,o);if(e>0&&r<$u){let s=a=>ne(i.pace[a],(o[a]-i[a])/e/qu,$e(14,e));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-$e(12,e),i.secondsSinceHurt+=e,Object.
assign(i,{x:o.x,y:o.y,heading:ue(n.get("body.heading"))})}}#t(e,n){let o=e.team<0?void 0:Me(this.battle,e.team),i={health:e.get("health.points"),shots:e.get("ar\
senal.shots"),held:po(e)},r={heading:0,walked:0,pace:O,recoil:0,secondsSinceHurt:Number.POSITIVE_INFINITY},s={...n,...r,...i,entity:e,team:o,traits:e.kind.traits};
return this.#e.set(e,s),s}};var oi=t=>t.kind.traits.modifiable?.by.filter((e,n)=>t.get("modifiable.active")>>n&1)??[],uo=class{constructor(e,n,o=()=>m("i","")){this.battle=e;this.view=n;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#e=new Map;update(e){let n=e?oi(e):[];for(let[o,{chip:i}]of this.#e)i.hidden=!n.includes(o);for(let o of n){
let{timeLeft:i,bar:r}=this.#e.get(o)??this.#t(o),s=e?.get(`modifiable.${e.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(
s));x(i,String(Math.ceil(a))),re(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#t(e){let n=m("span",""),o=m("div","bar"),i=m("div","panel",this.iconOf(e),m(
"b","",P(e)),n,o);return this.element.append(ct(i,this.battle.catalog[e]?.look?.color||"#ffc857")),this.#e.set(e,{chip:i,timeLeft:n,bar:o}),{timeLeft:n,bar:o}}};var Or=class{constructor(e,n){this.context=e;this.tracker=n}context;tracker;draw(e,n){let o=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.tracker;e.lineJoin=
"round",i&&(Q(e,i.x,i.y+10,14,6.5,"#ffffff14"),k(e,"#ffffffa0",1));for(let r of this.#n().sort((s,a)=>o(s)-o(a)))R(e,r,r.traits.louse?r.heading:0,()=>{r.entity.
remembered&&(e.globalAlpha=.5),this.#e(e,r,n)})}drawLabels(e){for(let{entity:n,traits:o,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#n().filter(tn)){let l=(d,c)=>y(
e,i-13*(1-d),r-28,26*d,2.2,c,1);y(e,i,r-28,28,4,"#0b1018d0",2),l(je(n),a),l(S(s/(o.health?.points??s)-1),"#ffffff"),!(n.seat<0||n.get("controls.driven"))&&me(e,
xe(this.context.battle,n.seat),{x:i,y:r-33},b(a,.4),80)}}drawCrosshair(e,n,o){let{view:i,battle:r}=this.context,s=r.catalog[n.held]?.hand_weapon;if(!s)return;let a=i.
secondsUntil(n.entity.get("arsenal.ready_at"));if(G(e,o,8,a>0?"#ffc857":"#ffffffb0",1.4,S(1-a/s.cooldown)),!s.throw)return;let l=L(n,ke(n,o),Math.min(s.range,q(
n,o))),d=r.catalog[s.ammunition]?.explodes?.radius??10;de(e,[4,6],()=>G(e,l,d,"#ffffff48",1))}#e(e,n,o){let{entity:i,traits:r,team:s="#ff5c4d"}=n,{catalog:a}=this.
context.battle,l=this.#t(i);if(tn(n)){for(let c of oi(i))I(e,.5+Math.sin(o*9)*.15,()=>U(e,O,27,a[c]?.look?.color||"#ffffff"));let d=a[n.held]?.look?.shape;Zt(e,
{...n,color:s,seat:Math.max(0,i.seat),weapon:d,wincing:n.secondsSinceHurt<.09})}else if(r.louse)wr(e,r,n.walked),n.team&&l!==void 0&&R(e,O,-n.heading,()=>G(e,O,
14,s,1.5,l));else if(r.pickup)br(e,r,a,o+i.id);else if(!r.body)I(e,(l??1)*3,()=>yr(e,r,o));else{if(l!==void 0&&r.explodes){let{radius:c}=r.explodes;I(e,(1-l)*.7,
()=>de(e,[5,5],()=>G(e,O,c,"#ff6a4d",1.2)))}let d=l===void 0?o*1.2:(1-l)**2*9;vr(e,r,s,d%1<.35)}}#t(e){if(e.has("lifetime.ends_at"))return S(this.context.view.secondsUntil(
e.get("lifetime.ends_at"))/(e.kind.traits.lifetime?.after??1))}#n(){return this.tracker.all.filter(e=>this.context.camera.isVisible(e,60))}};var Cc=[T("noise",500,2200,.16,.16),T("triangle",1900,1700,.04,.08)],Mc=[T("sine",190,70,.12,.3)],za={pistol:[T("noise",6500,500,.11,.28),T("square",520,110,.06,
.08)],rifle:[T("noise",4800,700,.07,.22),T("sawtooth",260,90,.05,.09)],shotgun:[T("noise",5200,140,.36,.5),T("sine",150,45,.2,.35),T("square",380,170,.04,.06,.42)],
rocket_launcher:[T("noise",500,3800,.5,.32),T("sine",120,50,.18,.3)],grenade:Cc,remote_bomb:[...Cc,T("sine",1560,1560,.06,.1,.2)],bomb:[...Mc,T("noise",9e3,6e3,
1.4,.07)],mine:[...Mc,T("square",1250,1250,.04,.05,.7)],phase_gun:[T("sine",280,2300,.24,.2),T("triangle",1700,210,.3,.13)],louse_launcher:[T("sine",140,620,.12,
.3),T("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[T("noise",3e3,9e3,.13,.2)],ricochet:[T("triangle",2700,1300,.06,.04)],leave:[T("sine",1400,160,.3,.16)],arrive:[
T("sine",200,1500,.26,.16),T("triangle",1500,2200,.2,.07,.16)],crate:[T("noise",1700,300,.08,.22),T("triangle",240,150,.08,.15)],boon:[523,784,1047].map((t,e)=>T(
"square",t,t,.12,.05,e*.06)),bane:[330,262,185].map((t,e)=>T("sawtooth",t,t*.9,.2,.09,e*.12)),wild:[0,.07,.14].map(t=>T("sawtooth",1700,3300,.07,.09,t)),skitter:[
T("square",3400,2300,.018,.035)],step:[T("noise",700,160,.05,.06)],draw:[T("square",700,320,.03,.05),T("square",1e3,520,.03,.04,.05)],hit:[T("triangle",1250,1050,
.06,.13)],empty:[T("square",1400,500,.03,.1)]},Er=class{constructor(e){this.sound=e}sound;play(e,n){this.#e(za[e],n)}shot(e,n){this.#e(za[e]??za.pistol,n)}blast(e,n){
let o=S(e/130,.3),i=(r,s)=>T("noise",1500,50,.3+o,o*r,s);this.#e([i(.8,0),i(.25,.17),T("sine",85,26,.25+o*.5,o*.7)],n)}yelp(e){let n=_(520,760);this.#e([T("sawt\
ooth",n,n*.55,.12,.09)],e)}death(e){let n=_(800,1150);this.#e([T("sawtooth",n,130,.5,.13),T("noise",1100,120,.22,.35)],e)}#e(e,n){for(let o of e)this.sound.play(
o,n)}};var ii="#6fae2e",xc="#c38bff",zu=44,Dr=class{constructor(e,n,o,i){this.context=e;this.tracker=n;this.effects=o;this.ground=i;this.#e=new Er(e.sound),e.view.on("\
event",r=>this.#n(r))}context;tracker;effects;ground;floatingText=new Jt;#e;#t=0;update(e){let{own:n,all:o}=this.tracker,i=s=>Math.random()<e*s;for(let s of o){
let{entity:a,traits:l}=s,d=a.get("health.points"),c=a.get("arsenal.shots");c!==s.shots&&this.#i(s,s===n),d<s.health&&this.#r(s),s===n&&po(a)!==s.held&&this.#e.play(
"draw"),Object.assign(s,{health:d,shots:c,held:po(a)});let f=l.louse?[l]:oi(a).map(h=>this.context.battle.catalog[h]);for(let h of f.map(p=>p?.look?.color||"#ff\
ffff").filter(()=>i(22))){let p=L(s,_(0,M),_(0,l.louse?3:11));this.effects.emit(p,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:l.louse?0:70})}
l.louse&&i(9)&&this.#e.play("skitter",s)}if(!n)return;let r=Math.floor(n.walked/zu);r>this.#t&&this.#e.play("step",n),this.#t=r}#n({name:e,values:n}){let{effects:o}=this,
{camera:i,sound:r,battle:s}=this.context,a=this.#e,{x:l=0,y:d=0,radius:c=0,amount:f=0,arrived:h=0,kind:p=-1}=n,u={x:l,y:d};switch(e){case"impact":c>0?(o.explosion(
u,c*.7),a.blast(c,u),i.shake(c/16*(1-q(u,r.listener)/400))):(o.ricochet(u,!0),a.play("ricochet",u));break;case"destroyed":this.#s(u);break;case"teleported":o.emit(
u,{form:"wave",color:xc,seconds:.45,size:h?[4,40]:[40,2]}),o.emit(u,{form:"light",color:xc,seconds:.5,size:[34,10]}),o.burst(u,12,170,{form:"spark",color:"#f3e2\
ff",seconds:.5,size:[1.4,.5]}),a.play(h?"arrive":"leave",u);break;case"went_wild":o.sparkle(u,"#ff5c4d"),a.play("wild",u);break;case"collected":o.burst(u,9,150,
{form:"chip",color:"#b98a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",u);break;case"picked_up":this.#o(s.kinds[p]);break;case"hurt":i.shake(1+f/20);break;case"\
hit":case"empty":a.play(e);break}}#o(e){if(!e)return;let{pickup:n,explodes:o,releases:i,look:r}=e.traits,s=n?.modifiers?.some(d=>this.context.battle.catalog[d]?.
modifier?.each?.damage),a=!!(o||i||s),l=P(e.name.replace(/_crate$/,""))+(a?"!":"");this.floatingText.add(this.context.sound.listener,l,a?"#ff8d7a":b(r?.color||"\
#ffc857",.45)),this.#e.play(a?"bane":"boon")}#i(e,n){let{catalog:o}=this.context.battle,i=o[e.held]??{},r=i.look?.shape??"",s=o[i.hand_weapon?.ammunition??""],a=L(
e,e.heading,21),l=Math.min(1,i.hand_weapon?.cooldown??0);this.#e.shot(r,e),e.recoil=r in ei?-4:2+l*3,s?.shot?.damage?(this.effects.muzzleFlash(a,e.heading,1.5+l*
1.5),n&&this.context.camera.shake(l*2.5)):s?.look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(e){e.secondsSinceHurt=
0,tn(e)&&(this.effects.burst(e,5,130,{form:"chip",color:ii,seconds:.5,size:[1.7,1]}),this.#a(e,7),this.#e.yelp(e))}#s(e){let n=this.tracker.removed.find(i=>tn(i)&&
q(i,e)<30),o=n?[ii,ii,n.team??ii,"#f1e8cf"]:["#8a5a2b","#3d414c"];for(let i of o)this.effects.burst(e,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});n&&(this.
effects.burst(e,5,70,{form:"puff",color:ii,seconds:.6,size:[6,16],opacity:.6}),this.#a(e,22),this.#e.death(e))}#a({x:e,y:n},o){let i=r=>{let s=oe(e,n);for(let a=0;a<
o;a++){let l=s(),d=L(O,s()*M,l*o);w(r,d.x,d.y,.6+(1-l)*o*.3,"#4a7d1c90")}};this.ground.addDecal({x:e,y:n+6,angle:0,reach:o*1.4,seconds:30,paint:i})}};function Pc(t,e,n,o,i){let{shape:r,color:s}=n.kind.traits.look??{},a=s||"#ffe9a8",l=dt(e,n),d=Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),c=(f,h,p)=>I(
t,h,()=>N(t,dt(e,n,f),l,a,p));if(r==="rocket")i>0&&o.exhaust(dt(e,n,.03)),R(t,l,d,()=>{U(t,{x:-9,y:0},_(9,13),a),N(t,O,{x:-_(13,19),y:0},"#ffe9a0",2.4),ae(t,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(t,-1,0,10,4.2,"#e9e4d6"),ae(t,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){c(.09,.3,4),U(t,l,13,a);for(let f of[
0,.025,.05])I(t,1-f*15,()=>G(t,dt(e,n,f),4+f*70,"#f3e2ff",1));w(t,l.x,l.y,2,"#ffffff")}else if(r==="dart")c(.06,.35,1),R(t,l,d,()=>ae(t,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;c(.05,.25,f),c(.018,.9,f*1.2),w(t,l.x,l.y,f,"#ffffff")}}var Iu=.1,Lr=class{constructor(e){this.context=e;let{battle:n,view:o,camera:i}=e;this.tracker=new Sr(n,o),this.#e=Ne(i.canvas,{alpha:!1}),this.#t=n.scenery.map(
Yn),this.#n=new ao(this.#t),this.#o=new Pt(this.#n,n.terrain,this.#n.solids),this.#i=new en(n.terrain,this.#t),this.#r=new Xt(this.#o,i),this.#s=new Dr(e,this.tracker,
this.#r,this.#o),this.#a=new Or(e,this.tracker),this.#l=new lo(n),this.#c=new mo(o),this.#m=new co(n.scene.map,o),this.#f=new fo(g("minimap"),this.#n,n.terrain,
this.#t)}context;tracker;#e;#t;#n;#o;#i;#r;#s;#a;#l;#c;#m;#f;#d=0;#h=0;update(e){let{battle:n,camera:o,sound:i,input:r}=this.context;this.#d+=e,this.tracker.move(
e);let{own:s,steered:a,all:l}=this.tracker;this.#l.update(a??s,l),i.listener=this.#l.at,o.follow(this.#l.at,r.pointer,s&&!a?.3:0,n.terrain,e),s&&!a&&!n.watched&&
(s.heading=ke(s,r.pointer)),this.#r.particles.update(e),this.#s.update(e),this.#c.update(e);let d=l.filter(({entity:c,traits:f})=>f.sight&&c.team===n.team);Ce(n)||
this.#i.update(d,[],e)}draw(e){let{camera:n,input:o,view:i}=this.context,{own:r,steered:s,all:a}=this.tracker,l=this.#e;this.#o.draw(l,n,e),Ia(l,n,this.#n,this.#t,
this.#d),this.#i.draw(l),this.#c.draw(l),this.#a.draw(l,this.#d),this.#r.particles.draw(l);for(let f of i.having("projectile.x"))Pc(l,i,f,this.#r,e);this.#a.drawLabels(
l),this.#s.floatingText.draw(l,e);let d=a.filter(tn);if(r&&this.#c.drawEdgeArrows(l,n,d),r&&!s&&!this.context.battle.watched&&this.#a.drawCrosshair(l,r,o.pointer),
this.#d<this.#h)return;this.#h=this.#d+Iu;let c={fog:this.#i,exploration:this.#m,signals:this.#c};this.#f.draw({camera:n,...c,units:d,own:s??r,outposts:[],crowds:i.
crowds})}};function Ia(t,e,n,o,i){for(let r of n.torches)e.isVisible(r,20)&&pc(t,r,i);for(let r of o)!r.traits.body&&e.isVisible(r,60)&&R(t,r,0,()=>yr(t,r.traits,
i))}var nn=48,Fa=`
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`.trim().split(/\s+/),Br=t=>({body:{circles:[{radius:t}]}}),Tc={"#":{body:{length:nn,width:nn,height:nn},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Sc(t){let e=Ne(t.canvas,{alpha:!1}),n=Fa.flatMap((a,l)=>[...a].map(
(d,c)=>({symbol:d,x:(c+.5)*nn,y:(l+.5)*nn}))),o=n.flatMap(({symbol:a,x:l,y:d})=>Tc[a]?[{x:l,y:d,heading:0,traits:Tc[a]}]:[]),i=new Ot((Fa[0]?.length??0)*nn,Fa.length*
nn,16,new Uint8Array,["dirt"]),r=new ao(o);t.fit(),t.x=i.width/2+nn,t.y=i.height/2,new Pt(r,i,r.solids).draw(e,t,0),Ia(e,t,r,o,1);let s={1:()=>Zt(e,{traits:Br(10),
color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Zt(e,{traits:Br(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Zt(e,{traits:Br(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>wr(e,{sight:{range:0}},0),k:()=>vr(e,{...Br(11),explodes:{radius:0,damage:0}},"",!1),c:()=>br(
e,{look:{color:"#3fc7b4"}},{},0)};for(let a of n)R(e,a,0,()=>s[a.symbol]?.())}var Ar=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#e="";#t;get hasChoice(){return this.#i.
length>1}cycle(){let e=this.#i,n=e[(e.indexOf(this.#r??"")+1)%e.length];n&&this.#s(n)}update(e){this.#t=e?.kind.name??this.#t;let n=this.#i,o=this.#r,i=[o,...n].
join();if(i===this.#e)return;this.#e=i;let r=n.map(s=>{let a=E("card",()=>this.#s(s),pr(s,this.battle.catalog),P(s));return a.dataset.kind=s,a.ariaPressed=String(
s===o),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.hasChoice}get#n(){return this.view.
having("spawner.chosen")[0]}get#o(){return this.#n?.kind.traits.spawner?.units??[]}get#i(){let e=this.#n?.get("spawner.locked")??0;return this.#o.filter((n,o)=>!(e>>
o&1))}get#r(){let e=this.#o[(this.#n?.get("spawner.chosen")??0)-1];return e&&this.#i.includes(e)?e:this.#t}#s(e){this.battle.controls.command("choose",{vehicle:this.#o.
indexOf(e)})}};var Oc=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],Fu=["B","the breed of your next life"],Rr=class{constructor(e,n){this.context=e;this.tracker=n;let{battle:o,view:i,panels:r}=e,s=l=>o.catalog[l]?.look??
{};this.arsenal=new ho(o,i,l=>Uo(14,d=>hr(d,s(l).shape),.7)),this.#e=new uo(o,i,l=>{let{shape:d="",color:c}=s(l);return Uo(6.5,f=>(Mn[d]??Mn.gadget)?.(f,c||"#ff\
c857"))}),this.breedPicker=new Ar(o,i);let a=m("div","corner",this.#e.element,this.#i,this.breedPicker.element);Ze(o)&&r.append(this.help.element,a,this.arsenal.
element,this.#r)}context;tracker;help=new Yt(()=>this.breedPicker.hasChoice?[...Oc,Fu]:Oc);breedPicker;arsenal;#e;#t=m("span","caption");#n=m("b","");#o=m("div",
"bar");#i=m("div","vitals panel",this.#t,this.#n,this.#o);#r=m("p","hint panel");update(){let{own:e,steered:n,all:o}=this.tracker;this.breedPicker.update(e?.entity),
this.help.update(),this.arsenal.update(e?.entity),this.#e.update(e?.entity);let i=o.some(({entity:a,traits:l})=>l.remote&&a.seat===this.context.battle.seat),r="";
if(n?r="Steer the louse with the mouse, or W A S D":e&&i&&(r="Right click to set off your remote bombs"),x(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!e,!e)return;
let s=je(e.entity);x(this.#t,P(e.entity.kind.name)),x(this.#n,String(e.health)),re(this.#o,s),e.health>(e.traits.health?.points??0)?this.#o.dataset.state="boost\
ed":this.#o.dataset.state=s<.35?"low":"sound"}};var Nu={...mr,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},ju={KeyQ:-1,KeyE:1},Hu=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function Na(t,e){let{health:n,walker:o,body:i}=e[t]??
{};return{Health:n?.points??0,Speed:o?.speed??0,Weight:i?.mass??0}}var Ec={drawBackdrop:Sc,statsOf:Na,killVerb:"fragged",zoom:1.3,modeDescriptions:{brawl:"Every\
 goblin for itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:pr,statsPanelOf:(t,e,n)=>Un(Na(t,
n),e.map(o=>Na(o,n))),open(t){let{scene:e,controls:n}=t.battle;Sd(e.game,Hu);let o=new Lr(t),i=new Rr(t,o.tracker);return{bindings:{held:Nu,actionFor:s=>{let a=ju[s];
return a?()=>n.command("cycle",{step:a}):s==="KeyB"?()=>i.breedPicker.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){o.update(s),o.draw(
s),i.update()}}}};var Pn=t=>t.look?.color||"#ffc060",go=({shot:t,projectile:e,missile:n})=>!!(t&&!e&&!n);function et(t,e){let n=Jn(t.body);return(t.weapons?.slots??[]).flatMap((o,i)=>{
let{weapon:r,look:s}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let l={x:o.x*n,y:o.y*n,facing:ue(o.facing),arc:ue(o.arc)},d={name:o.weapon,shape:s?.
shape??"cannon",color:Pn(a)};return[{index:i,trigger:o.trigger,weapon:r,ammunition:a,...l,...d}]})}var St=(t,{x:e,y:n})=>L(t,t.heading,e,n),Tn=({weapon:t,shape:e})=>S(
1.6+t.cooldown*2+(t.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function qr(t,e,{index:n,weapon:o}){let i=l=>e.get(`weapons.${n}.${l}`),r=t.secondsUntil(i("re\
ady_at")),s="ready";i("charging")?s="charging":i("reloading")?s="reloading":r>0&&(s="cooling");let a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[s];
return{ammo:i("ammo"),state:s,progress:a?S(1-r/a):1}}var j="#0d1218",$r=M*.64;function ri(t,{traits:e,heading:n},o){for(let i of kn(e.body))R(t,i,-n,()=>o(i.radius))}function _u({weapon:{barrels:t,spacing:e}}){return Array.from({length:t},(n,o)=>(o-(t-1)/2)*e)}function Dc(t,e){let n=e.weapon.barrel,o=Tn(e);for(let i of _u(e)){
if(e.shape==="launcher"){for(let r of[-1,1])w(t,n-2,i+r*o*.45,o*.45,"#e8523a");y(t,n*.2-1,i,n*1.6-2,o*2,"#56616a",1.2),k(t,j,.7),y(t,n*.6,i,1.4,o*2,"#e9d27a");continue}
if(y(t,n/2,i,n,o,"#465059"),k(t,j,.7),e.shape==="laser"){y(t,n/2,i,n,o*.35,e.color);for(let r of[.55,.72,.89])y(t,n*r,i,1.6,o+2.4,"#cfd8de",.6);continue}y(t,n/2,
i,n,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(t,n-2,i,4,o+1.3,"#2d343b",.8),k(t,j,.6))}}var Gu=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Wu=[[.95,.7],[.7,1],
[-1.25,1]],Vu=[[1.25,.25],[-.3,.9],[-1,.5]],Uu=new Map([["cannon",Gu],["howitzer",Wu],["laser",Vu]]);function Lc(t,e,n,o){let i=Math.hypot(e.x,e.y)>D(n.body)*.45,
r=J(n.body).width*(i?.12:.31),s=Uu.get(e.shape);e.shape==="launcher"?(y(t,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),k(t,j,.7)):i||!s?(w(t,0,0,r*.95,
b(o,-.22)),k(t,j,.8),w(t,0,0,r*.66,b(o,.14)),y(t,r*.3,0,r*.25,r*.7,b(o,-.55),.4)):(y(t,r*1.1,0,r*.6,Tn(e)+3,b(o,-.45),1),k(t,j,.7),K(t,De(r,r,s),b(o,-.22)),k(t,
j,.8),K(t,De(r*.76,r*.72,s),b(o,.14)),w(t,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:b(o,-.12)),k(t,b(o,-.6),.6))}var ja="#16303f",Bc="#fff3c0",si=3.6,ai=t=>Gt(t,"#4c5a58",.3);function Ac(t,{traits:e,rolled:n},o){let{length:i,width:r}=J(e.body),s=ai(o);for(let d of[-1,1]){let c=d*
r*.38;y(t,0,c,i,r*.24,"#20252b",2),k(t,j,.8);for(let f=n-i/2+.8;f<i/2-.8;f+=si)y(t,f,c,1.2,r*.21,"#5c636a");y(t,-i*.02,d*r*.33,i*.66,r*.16,b(s,-.35),1)}K(t,De(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),b(s,-.12)),k(t,j,.8),K(t,De(i,r,[[.46,.19],[.3,.27]]),b(s,.2)),y(t,-i*.35,0,i*.17,r*.44,b(s,-.62),1);for(let d of[
-.4,-.35,-.3])y(t,i*d,0,.7,r*.38,b(s,-.15));for(let d of[-1,1])w(t,i*.42,d*r*.17,1.1,Bc)}function Rc(t,e,n,o,i,r){y(t,e,n,o,i,"#1a1e23",1.5),k(t,j,.7);for(let s=r-
o/2+.6;s<o/2-.4;s+=si)y(t,e+s,n,.9,i*.8,"#50575e")}function qc(t,{traits:e,rolled:n},o){let{length:i,width:r}=J(e.body);for(let a of[-.32,.32]){y(t,a*i,0,1.8,r*
.9,"#2d343b");for(let l of[-1,1])Rc(t,a*i,l*r*.44,i*.3,r*.27,n)}K(t,De(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),ai(o)),k(t,j,.8),y(t,i*.36,0,i*.28,r*.12,
b(o,.6)),y(t,i*.15,0,i*.11,r*.44,ja,1),y(t,-i*.47,0,i*.1,r*.72,b(o,-.3),.8),k(t,j,.7)}function $c(t,{traits:e,rolled:n},o){let{length:i,width:r}=J(e.body),s=ai(
o);for(let a of[-.35,-.11,.3])for(let l of[-1,1])Rc(t,a*i,l*r*.44,i*.2,r*.22,n);y(t,-i*.16,0,i*.68,r*.8,b(s,-.4),1.5),k(t,j,.8),y(t,i*.34,0,i*.32,r*.84,s,3),k(t,
j,.8),y(t,i*.28,0,i*.15,r*.66,b(s,.25),1),y(t,i*.4,0,i*.08,r*.68,ja,1);for(let a of[-1,1])w(t,i*.48,a*r*.28,1.1,Bc)}function zc(t,{traits:e,rolled:n},o){let{length:i,
width:r}=J(e.body);y(t,0,0,i*1.04,r,"#262c34",r*.4),k(t,j,.9),y(t,0,0,i*.92,r*.84,"#39424c",r*.34),k(t,"#7df0ff90",.8),K(t,De(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
ai(o)),k(t,j,.7);for(let a of[-1,1]){let l=-i*.34,d=a*r*.25,c=r*.19;w(t,l,d,c,j),k(t,b(o,.3),1.1);let f=Math.cos(n)*c*.8,h=Math.sin(n)*c*.8;N(t,{x:l-f,y:d-h},{x:l+
f,y:d+h},"#aab4bc",1.4)}}function Ic(t,{traits:e},n){let{length:o,width:i}=J(e.body),r=ai(n);y(t,-o*.62,0,o*.1,i*.6,b(r,-.2),1),k(t,j,.7),K(t,De(o,i,[[.52,.08],
[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),k(t,j,.8),y(t,o*.3,0,o*.26,i*.3,ja,3),y(t,o*.32,-i*.05,o*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])y(t,
-o*.05,a*i*.2,o*.26,3,b(r,-.45),1.5);y(t,-o*.72,i*.1,o*.24,.9,"#c9d1d6")}function Fc(t,e){w(t,0,0,e,"#dfe8ee1c");for(let n=0;n<M;n+=M/4)t.beginPath(),t.lineTo(0,0),t.arc(0,0,e,n-.5,n),t.fillStyle="#10161c2c",t.fill(),N(t,O,L(O,n,e),"\
#161c22c0",1.4);w(t,0,0,2,j)}function Nc(t,{traits:e,team:n},o){let i=e.look?.color?o:n??o;if(!e.body)return;if(Xe(e.body)){let{length:l,width:d}=J(e.body);y(t,0,0,l,d,n??b(i,-.3),2),k(t,b(
i,-.75),1),y(t,0,0,l*.8,d*.75,i,1.5),w(t,l*.28,0,Math.min(l,d)*.1,b(i,.7));return}let r=kn(e.body).sort((l,d)=>l.x-d.x),s=(l,d,c)=>{for(let{x:f,y:h,radius:p}of r)
w(t,f,h,Math.max(0,p*d+c),l)};s(j,1,1),s(n??b(i,-.22),1,0),s(i,1,n?-2.6:-1.4),s(b(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(e.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:l})=>l))*.7&&w(t,a.x,a.y,a.radius,b(i,-.62));for(let l of[-1,1]){let d=a.x+a.radius*.42,c=a.y+l*a.radius*.42,f=Math.max(1.8,a.radius*.24);
w(t,d,c,f,"#ffffff"),k(t,j,.6),w(t,d+f*.3,c,f*.55,j)}}}function jc(t,{traits:e,team:n},o){let i=D(e.body)*2,{length:r,width:s}=Xe(e.body)?J(e.body):{length:i,width:i},
a=Math.min(r/o.naturalWidth,s/o.naturalHeight),l=o.naturalWidth*a,d=o.naturalHeight*a;n&&(y(t,0,0,l+4,d+4,`${n}70`,Xe(e.body)?3:i),k(t,n,1.4)),t.drawImage(o,-l/
2,-d/2,l,d)}function Hc(t,e,n){let{random:o}=e;ri(t,e,i=>{let r=7+Math.floor(o()*3),s=o()*M,a=Array.from({length:r},(c,f)=>{let h=s+(f+o()*.5)/r*M,p=L({x:-i*.08,y:-i*.1},h,
i*(.42+o()*.25));return{angle:h,top:p,foot:L(O,h,i*(1+o()*.12))}}),l=a.map(({foot:c})=>c),d=a.map(({top:c})=>c);K(t,l,b(n,-.3)),k(t,b(n,-.7),1.2);for(let[c,f]of a.
entries()){let h=a[(c+1)%r]??f,p=Math.cos(f.angle+M/r/2-$r)*.36-.14;K(t,[f.foot,h.foot,h.top,f.top],b(n,p))}K(t,d,b(n,.05+o()*.1));for(let c=0;c<i/2;c++){let{x:f,
y:h}=L(O,o()*M,o()*i*.8);w(t,f,h,.4+o()*1.3,c%3?"#10182018":"#6f8f4550")}})}function _c(t,e,n){let{random:o}=e,i=Gt(n,"#9aa83a",o()*.3);ri(t,e,r=>{let s=r+4;w(t,
0,0,s*.85,b(i,-.55));for(let a=0;a<4;a++){let l=L(O,$r,s*a*.09),d=11-a*2;for(let c=0;c<d;c++){let{x:f,y:h}=L(l,(c+o())/d*M,s*(.72-a*.16)),p=s*(.3-a*.04+o()*.08);
w(t,f+.5,h+.7,p,"#06140c40"),w(t,f,h,p,b(i,a*.17-.34+o()*.08))}}})}function Gc(t,{traits:e},n){let{length:o,width:i}=J(e.body),r=o/2-2.4,s=i/2-2.4;y(t,0,0,o,i,b(
n,.12),1),k(t,b(n,-.75),.9),y(t,0,0,r*2,s*2,b(n,-.25)),k(t,b(n,-.55),.6);for(let a of[-.5,0,.5])y(t,0,s*a,r*2,.5,b(n,-.55));for(let a of[-1,1]){N(t,{x:-r,y:s*a},
{x:r,y:-s*a},b(n,-.5),3.2),N(t,{x:-r,y:s*a},{x:r,y:-s*a},b(n,.12),2.2);for(let l of[-1,1])y(t,(r+.8)*l,(s+.8)*a,3,3,"#454b52",.5)}}function Wc(t,e,n){ri(t,e,o=>{
w(t,0,0,o,b(n,.2)),k(t,b(n,-.75),.9),w(t,0,0,o*.8,b(n,-.1)),k(t,b(n,-.5),.8);let i=[0,1,2].map(r=>L(O,r/3*M,o*.5));K(t,i,"#f7cf4a"),w(t,0,0,o*.12,"#20252b"),w(t,
-o*.55,0,o*.13,"#d9dde0")})}function Vc(t,e,n){let{traits:o,random:i}=e;if(!Xe(o.body)){ri(t,e,l=>{w(t,0,0,l,b(n,-.35)),k(t,b(n,-.7),.9),w(t,-l*.08,-l*.1,l*.76,
b(n,i()*.2-.05))});return}let{length:r,width:s}=J(o.body);y(t,0,0,r,s,b(n,-.5),1.5),k(t,b(n,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let l=0;l<a;l++){let d=Math.
max(1,Math.round(r/12))+l%2,c=(r-1)/d,f=(s-1)/a;for(let h=0;h<d;h++){let p=(h+.5-d/2)*c,u=(l+.5-a/2)*f;y(t,p,u,c-.8,f-.8,b(n,i()*.28-.14),1)}}}function Uc(t,{traits:e,
heading:n,random:o},i){let{length:r,width:s}=J(e.body),a=Gt(i,"#6d6f78",o()*.55);y(t,0,0,r+2,s+2,b(a,-.7),1.5);for(let l of[-1,1]){let d=b(a,Math.cos(n+l*M/4-$r)*
.22-.1),c=Math.ceil(s/11),f=Math.ceil(r/7);y(t,0,l*s/4,r,s/2,b(d,-.35));for(let h=0;h<c*f;h++){let p=((h%f+.5)/f-.5)*r,u=(Math.floor(h/f)+.5)/c/2*s*l;y(t,p,u,r/
f-.5,s/c/2-.8,b(d,o()*.12-.06),.8)}}y(t,0,0,r,3,b(a,.2),1),k(t,b(a,-.6),.6),y(t,r*.27,-s*.2,10,10,"#9c958a",1),k(t,b(a,-.7),.8),y(t,r*.27,-s*.2,5.5,5.5,"#1c1a19")}var zr=(t,e)=>Array.from({length:t},(n,o)=>L(O,(o+.5)/t*M,e));function Kc(t,{traits:e,team:n},o){let{length:i,width:r}=J(e.body),s=Math.min(i,r);y(t,0,0,i,r,b(o,
-.38),s*.16),k(t,b(o,-.78),1);for(let a of[-1,1])y(t,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(t,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(t,0,0,i*.76,r*.76,o,s*.1),k(t,b(o,
.25),.8);for(let a of[-1,1])y(t,-i*.28,a*r*.22,i*.1,r*.22,n??o,1);w(t,0,0,s*.22,b(n??o,-.15)),k(t,b(o,-.6),1),y(t,0,0,s*.2,s*.05,b(o,-.6),1)}function Yc(t,{traits:e,
team:n},o){let i=D(e.body);K(t,zr(8,i*1.06),b(o,-.35)),k(t,j,.9),K(t,zr(8,i*.88),o);for(let{x:r,y:s}of zr(4,i*.8))w(t,r,s,i*.13,n??j);w(t,0,0,i*.62,b(o,-.6))}function Jc(t,{
traits:e,team:n},o){let i=D(e.body);w(t,0,0,i,b(o,-.3)),k(t,j,.9);for(let r of zr(3,i*1.1))N(t,O,r,"#2d343b",2.4),w(t,r.x,r.y,2,n??o);w(t,0,0,i*.45,n??o)}function Zc(t,e){
t.beginPath(),t.ellipse(3,0,6,e,0,M/4,-M/4),t.closePath(),t.fillStyle="#e4e8ea",t.fill(),k(t,j,.8),N(t,O,{x:8,y:0},j,1.2)}function Qc(t,{traits:e,team:n},o){let{
length:i,width:r}=J(e.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let l=((a+.5)/s-.5)*r;y(t,0,l,i,r/s,b(o,-.3),1.5),k(t,j,.8),y(t,0,l,i*.5,r/s-2,b(
o,.2),1),y(t,0,l,i*.5,r/s/3,n??o)}}var Ku=(t,e,n)=>(e.team?Qc:Vc)(t,e,n),li=t=>({paint:(e,n,o)=>t(e,n,n.team??o),color:"#7d8a62"}),Yu=new Map([["tank",li(Ac)],["buggy",li(qc)],["truck",li($c)],["\
hovercraft",li(zc)],["helicopter",li(Ic)],["rock",{paint:Hc,color:"#94938c"}],["tree",{paint:_c,color:"#3f7d3a"}],["house",{paint:Uc,color:"#b5593c"}],["crate",
{paint:Gc,color:"#bd8a4a"}],["barrel",{paint:Wc,color:"#c8452f"}],["wall",{paint:Ku,color:"#aaa291"}],["bunker",{paint:Kc,color:"#9a9d98"}],["turret",{paint:Yc,
color:"#9a9d98"}],["mast",{paint:Jc,color:"#9a9d98"}]]),Xc=t=>Yu.get(t.look?.shape??"")??{paint:Nc,color:"#b5b09f"},di=t=>t.look?.color||Xc(t).color;function ci(t,e){
t.lineJoin="round";let n=gr(e.traits);n?jc(t,e,n):Xc(e.traits).paint(t,e,di(e.traits))}var em=3,on=class{#e=new Map;#t;#n;constructor(e,n){this.#n=Math.max(0,...Object.values(n).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,n,o){this.#o(e,
n,o,o.tint??""),o.flash&&I(e,o.flash,()=>this.#o(e,n,o,"#ffffff"));let i=n.traits.look?.shape,r=o.age??.1,s=D(n.traits.body);i==="helicopter"&&R(e,n,r*23,()=>Fc(
e,s*1.3)),i==="mast"&&R(e,n,r*2,()=>Zc(e,s*1.3))}drawShadow(e,n){this.#i(e,n.traits,"shadow","",n,n.heading,o=>{ci(o,{traits:n.traits,heading:0,rolled:0,random:oe(
1,1)}),Ha(o,xt,"source-in")})}#o(e,n,{team:o,guns:i,driven:r=0},s){let{traits:a}=n,l=(h,p,u,v)=>this.#i(e,a,`${h} ${o}`,s,p,u,v),d=r/si,c=Math.floor((d-Math.floor(
d))*em),f=()=>l(`body ${c}`,n,n.heading,h=>{ci(h,{traits:a,team:o,heading:0,rolled:c/em*si,random:oe(1,1)})});a.flight||f();for(let{mount:h,bearing:p,recoil:u=0}of[
...i].reverse()){let v=St(n,h),B=$=>Dc($,h),A=$=>Lc($,h,a,o??di(a));!s&&!a.flight&&l(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},p,$=>{B($),A($),Ha($,xt,"source-in")}),
l(`barrels ${h.index}`,L(v,p,-u),p,B),l(`housing ${h.index}`,v,p,A)}a.flight&&f()}#i(e,n,o,i,r,s,a){let{image:l,x:d,y:c}=this.#r(n,`${o} ${i} ${!!gr(n)}`,i,a);R(
e,r,s,()=>{e.scale(1/this.#t,1/this.#t),e.drawImage(l,d,c)})}#r(e,n,o,i){let r=this.#e.get(e)??new Map,s=r.get(n);if(s)return s;let a=Math.ceil(Math.max(D(e.body)*
1.4+5,this.#n+4)*this.#t),l=se(a*2,a*2,{willReadFrequently:!0});l.setTransform(this.#t,0,0,this.#t,a,a),i(l),o&&Ha(l,o,"source-atop");let d=Ju(l);return this.#e.
set(e,r.set(n,d)),d}};function Ha(t,e,n){t.resetTransform(),t.globalCompositeOperation=n,t.fillStyle=e,t.fillRect(0,0,t.canvas.width,t.canvas.height)}function Ju(t){
let e=t.canvas.width,{data:n}=t.getImageData(0,0,e,e),o=e/2,i=e/2,r=e/2,s=e/2;for(let l=0;l<e*e;l++)n[l*4+3]&&(o=Math.min(o,l%e),r=Math.max(r,l%e),i=Math.min(i,
Math.floor(l/e)),s=Math.max(s,Math.floor(l/e)));let a=se(r-o+3,s-i+3);return a.drawImage(t.canvas,1-o,1-i),{image:a.canvas,x:o-1-e/2,y:i-1-e/2}}var rn=160,tm=-.6;function yo(t,e){let n=e[t]??{},o=rn/2/Math.max(n.orders?27:20,D(n.body)*1.05),i=se(rn);i.setTransform(o,0,0,o,rn/2,rn/2);let r=et(n,e).map(a=>({
mount:a,bearing:tm+a.facing})),s=()=>{i.clearRect(-rn,-rn,rn*2,rn*2),new on(o,e).draw(i,{...O,heading:tm,traits:n},{team:Le,guns:r})};return s(),lc(n,s),i.canvas}function om(t,e,n,o){let i=t*.8+e*.6,r=e*.8-t*.6,s=ye(i/7,r/7)*.45+ye(t/19,e/19)*.55;return{x:t,y:e,height:n,slope:o,fine:s,broad:ye(i/70,r/70)*.7+s*.3}}function sn(t,e,n){
return n===0?t:[ne(t[0],e[0],n),ne(t[1],e[1],n),ne(t[2],e[2],n)]}var Zu=[84,132,68],Qu=[132,158,80],Xu=[184,172,108],eg=[206,194,164],tg=[62,108,62],ng=[150,126,
88],og=[156,138,104],im={color({x:t,y:e,height:n,slope:o,fine:i,broad:r}){let s=n+(i-.5)*22,a=sn(Zu,Qu,qe(5,65,s));return a=sn(a,Xu,qe(60,120,s)),a=sn(a,eg,qe(115,
175,s)),a=sn(a,tg,qe(.5,.85,r)*.4),a=sn(a,ng,qe(.68,.8,ye((t+e)/155+40,(e-t)/155)*.72+i*.28)*.5),sn(a,og,qe(.75,1.15,o+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function bo(t,e,n,o){
return{color:({broad:i})=>sn(t,e,qe(.25,.8,i)),grass:n,pebbles:o}}var ig=new Map([["grass",im],["dirt",bo([170,148,100],[140,128,82],.3,.16)],["rock",bo([164,158,
144],[130,128,120],.03,.4)],["sand",bo([218,194,138],[196,168,114],.04,.04)],["mud",bo([118,96,66],[86,74,56],.12,.03)],["road",bo([128,124,118],[112,110,106],0,
.12)],["snow",bo([222,228,234],[198,208,222],0,.01)]]),Ir=t=>ig.get(t??"")??im;function rm(t,e){let{cell:n}=t,o=Math.floor(e.x/n),i=Math.floor(e.y/n),r=e.x/n-o,
s=e.y/n-i,a=t.textureAt(e.x,e.y),l=a,d=0;for(let h=-1;h<=1;h++)for(let p=-1;p<=1;p++){let u=t.textureAt(e.x+p*n,e.y+h*n);u!==a&&(l=u,d+=nm(r,p)*nm(s,h))}let c=Ir(
a).color(e);if(l===a)return c;let f=(e.fine-.5)*2.4*d*(1-d)*((l??"")<(a??"")?1:-1);return sn(c,Ir(l).color(e),qe(.15,.85,d+f))}function nm(t,e){return e<0?(1-t)**
2/2:e>0?t**2/2:.5+t*(1-t)}var sm=16;function rg(t,e,n,o,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*t.cell);for(let a=0;a<r.length;a++){let l=0;for(let d of s)for(let c of s)l+=t.
heightAt(e+a%i*o+d,n+Math.floor(a/i)*o+c);r[a]=l/4}return{x:e,y:n,step:o,count:i,at:(a,l)=>r[l*i+a]??0}}function sg(t,e,n,o,i,r){let s=om(e,n,o,Math.hypot(i,r)),
a=rm(t,s),l=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return l<0?[a[0]*(1+l*.42),a[1]*(1+l*.38),a[2]*(1+l*.34)]:[a[0]*(1+l*.3),a[1]*(1+l*.24),a[2]*(1+l*.16)]}
function am(t,e,n,o,i){let r=Math.ceil(o/i)+5,s=rg(e,n.x-2*i,n.y-2*i,i,r),a=new ImageData(r,r);for(let d=1;d<r-1;d++)for(let c=1;c<r-1;c++){let f=(s.at(c+1,d)-s.
at(c-1,d))/(2*i),h=(s.at(c,d+1)-s.at(c,d-1))/(2*i),p=sg(e,s.x+c*i,s.y+d*i,s.at(c,d),f,h);a.data.set(p,(d*r+c)*4),a.data[(d*r+c)*4+3]=255}let l=se(r);return l.putImageData(
a,0,0),t.drawImage(l.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function ag(t,{x:e,y:n,step:o,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(l,d)=>Math.
floor((r(l,d)+.37)/sm);t.beginPath();for(let l=0;l<i-1;l++)for(let d=0;d<i-1;d++){let c=0;for(let[f,h,p,u]of s){let v=a(d+f,l+h),B=a(d+p,l+u);if(v===B)continue;
let A=r(d+f,l+h),$=S((Math.max(v,B)*sm-.37-A)/(r(d+p,l+u)-A)),fe=e+(d+ne(f,p,$))*o,lt=n+(l+ne(h,u,$))*o;c%2?t.lineTo(fe,lt):t.moveTo(fe,lt),c++}}k(t,"#2a24103a",
.75)}function lg(t,e,n,o){let i=oe(n.x,n.y);for(let r=0;r<o*o/150;r++){let s=n.x+2+i()*(o-4),a=n.y+3+i()*(o-4),l=i(),d=Ir(e.textureAt(s,a));if(l<d.pebbles){let c=.4+
i()*.8;w(t,s+.4,a+.5,c,"#141c2040"),w(t,s,a,c,"#d6d0bc90")}else i()<d.grass&&dg(t,s,a,l,i)}}function dg(t,e,n,o,i){if(o>.9&&ye(e/60,n/60)>.68)w(t,e,n,.7,o>.95?"\
#fff6d8c0":"#f5d45cc0");else if(o>ye(e/45+9,n/45)){t.beginPath();for(let r of[-1,0,1])t.moveTo(e+r*.6,n),t.lineTo(e+r*1.6,n-1.5-i()*1.5);k(t,i()<.67?"#1c3c1c48":
"#e2f0a048",.6)}}var _a=null;function cg(t){if(!_a){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+
3]=Math.random()*13;let n=se(128);n.putImageData(e,0,0),_a=t.createPattern(n.canvas,"repeat")}t.save(),t.resetTransform(),t.fillStyle=_a??"transparent",t.fillRect(
0,0,t.canvas.width,t.canvas.height),t.restore()}var mi={paintGround(t,e,n,o){ag(t,am(t,e,n,o,3.2)),cg(t),lg(t,e,n,o)},paintScenery(t,e){ci(t,{...e,rolled:0,random:oe(
e.x,e.y)})},paintOverview(t,e,n,o){am(t,e,O,Math.max(e.width,e.height),o);for(let i of n){let{length:r,width:s}=J(i.traits.body),a=Xe(i.traits.body)?0:s/2;R(t,i,
i.heading,()=>y(t,0,0,r,s,b(di(i.traits),-.3),a))}}};var Sn=2048,lm=16,Fr={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},mg={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Nr=[{x:1370,y:1030,heading:-2.5,traits:Fr},{x:1350,y:1140,heading:-2.3,
traits:Fr},{x:1465,y:1010,heading:-2.6,traits:Fr}];function fg(){let t=Sn/lm,e=Uint8Array.from({length:t*t},(n,o)=>{let i=o%t,r=Math.floor(o/t);return qe(.25,1,
ye((i+r)/24,(r-i)/24+3)*.75+ye(i/8,r/8)*.25)*170});return new Ot(Sn,Sn,lm,e)}function hg(){let t=oe(3,5);return Array.from({length:900},(e,n)=>{let o={circles:[
{radius:10+t()*9}],height:34},i={look:{shape:n%6?"tree":"rock"},body:o,opaque:{}};return{x:t()*Sn,y:t()*Sn,heading:t()*M,traits:i}}).filter(e=>ye(e.x/170,e.y/170)>
.45&&Nr.every(n=>q(n,e)>80))}function dm(t,e){let n={...mg,...e},o=Ne(t.canvas,{alpha:!1}),i=fg(),r=hg(),s=new Pt(mi,i,r),a=new en(i,r);t.fit(),t.x=Sn/2,t.y=Sn/
2;let l=new Xt(s,t),d=Object.values(e).filter(u=>u.controls),c=d.filter(u=>u.tracks),f=c.length>0?c:d,h=f===c||f.length===0;for(let u of h?Nr:[])for(let v=0;v<260;v+=
4.5)l.trackMarks({...u,...L(u,u.heading,-v,(v/50)**2)});s.draw(o,t,0),a.update(Nr,[],1),a.draw(o);let p=new on(t.scale,n);for(let[u,v]of Nr.entries()){let B={...v,
traits:f[u%f.length]??Fr},A=et(B.traits,n).map($=>({mount:$,bearing:v.heading+(u-1)*.5}));so(o,B),p.draw(o,B,{team:Le,guns:A})}}var pg={...mr,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function cm({battle:t,input:e,
sound:n},{orders:o,builder:i,abilities:r},s){let a=f=>{f&&n.play({wave:"triangle",frequency:[660,880],seconds:.07,volume:.12})},l=()=>{i.offer=void 0},d={Mouse2:()=>a(
o.attackOrMove(e.pointer)),Minimap2:()=>a(o.move(e.pointer)),Minimap0:()=>t.controls.command("beacon",{...t.terrain.nearest(e.pointer)}),KeyG:()=>t.controls.command(
"beacon",{...t.terrain.nearest(e.pointer)}),KeyR:()=>t.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>s.
vehiclePicker.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>o.select()},c={Mouse0:()=>i.place(e.pointer),Mouse2:l,Escape:l,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.
rotate(1)};return{held:{...pg,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,e.pointer);let h=s.vehiclePicker.isOpen||i.offer!==void 0?void 0:s.arsenal.
actionFor(f);if(h)return h;let p=/^Digit([1-9])$/.exec(f)?.[1];return p?()=>s.vehiclePicker.isOpen?s.vehiclePicker.choose(+p-1):i.toggle(+p-1):i.offer!==void 0&&
f in c?c[f]:f==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):d[f]},release(f){f==="Mouse0"&&o.endDrag(e.pointer)}}}var ug=new Map([["shotgun",[{wave:"noise",frequency:[7e3,300],seconds:.32,volume:.45},{wave:"square",frequency:[330,150],seconds:.04,volume:.06,delay:.3}]],["la\
ser",[{wave:"sawtooth",frequency:[2200,90],seconds:.35,volume:.18},{wave:"sine",frequency:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",frequency:[
700,4200],seconds:.5,volume:.3}]]]),jr=class{constructor(e){this.sound=e}sound;shot(e,n){let o=Tn(e),i={seconds:(o-1.1)*.13,volume:o*.09},r=ug.get(e.shape)??[{wave:"\
noise",frequency:[9e3/o,200],...i},{wave:"sine",frequency:[520/o,40],...i}];for(let s of r)this.sound.play(s,n)}charging(e,n){let o=220+e*700;this.sound.play({wave:"\
sine",frequency:[o,o*1.06],seconds:.16,volume:.06+e*.06},n)}blast(e,n){let o=S(e/70);this.sound.play({wave:"noise",frequency:[1800,60],seconds:.1+o*1.3,volume:.1+
o*.6},n),e!==0&&this.sound.play({wave:"sine",frequency:[95,28],seconds:.2+o*.6,volume:o*.7},n)}engine({wheels:e,hover:n,flight:o},i){o?this.sound.hum("square",11+
i/50,.07):n?this.sound.hum("triangle",130+i*.7,.035):this.sound.hum("sawtooth",e?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",frequency:[1500,
1300],seconds:.07,volume:.14})}hurt(){this.sound.play({wave:"square",frequency:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",frequency:[
1400,500],seconds:.03,volume:.1})}cooling(){this.sound.play({wave:"triangle",frequency:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.
play({wave:"square",frequency:[420,150],seconds:.04,volume:.07,delay:e})}placed(){this.sound.play({wave:"sine",frequency:[160,50],seconds:.25,volume:.4})}collected(e){
this.sound.play({wave:"triangle",frequency:[500,1400],seconds:.25,volume:.2},e)}};var Ga=t=>new Set(t.trim().split(/\s+/)),an={controls:Ga(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),events:Ga(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon
    banked`),components:Ga(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot bank`)};var gg=[..."TBYNUJIKOLP"],Hr=class{constructor(e,n){this.battle=e;this.units=n;let{keys:o,commands:i}=e.scene.schema,r=[...(o??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!an.controls.has(a)).map(a=>({...a,letter:this.#e(a.name)})),s=new Set(gg.filter(a=>r.every(l=>l.letter!==
a)));for(let a of r)a.letter||(a.letter=[...a.name.toUpperCase(),...s].find(l=>s.has(l))??"",s.delete(a.letter));this.all=r.filter(({letter:a})=>a)}battle;units;all;get tips(){
return this.all.map(({name:e,letter:n})=>[n,P(e).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:e})=>!e).map(({name:e,letter:n})=>[
`Key${n}`,e]))}has(e){return this.all.some(({letter:n})=>e===`Key${n}`)}actionFor(e,n){let o=this.all.find(({letter:i})=>e===`Key${i}`)?.command;if(o)return()=>{
let i=this.units().find(({entity:s})=>s.get("controls.driven")),r=(o.fields??[]).map(s=>[s.name,this.#t(s,i,n)]);this.battle.controls.command(o.name,Object.fromEntries(
r),o.list&&i?[i.entity.id]:[])}}#e(e){return this.battle.kinds.map(({traits:o})=>String(o[e]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#t({name:e,unit:n,
min:o=0,per:i},r,s){return e==="x"||e==="y"?this.battle.terrain.nearest(s)[e]:n==="turn"?r?(ke(r,s)/M+1)%1*360:0:e==="unit"?r?.entity.id??0:e!=="target"?Math.max(
0,o)/(i||1):this.units().find(a=>q(a,s)<D(a.traits.body)+8)?.entity.id??0}};function _r(t,...e){return e.map(n=>t?.[n]).find(n=>typeof n=="number")}var mm=new WeakMap;function fm(t){let e=mm.get(t);if(e)return e;let n=[...t.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:i})=>!an.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
i));return mm.set(t,n),n}var hm=t=>fm(t).length>0;function Gr(t,e){let n=fm(e.kind).filter(({name:o})=>e.has(o));return n.map(({name:o,component:i,field:r})=>{let s=e.
get(o),a=e.kind.traits[i],l=n.every(v=>v.component!==i||v.name===o),d=P(l?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(e.kind.slots.get(o)?.field.unit!==
"tick"){let v=_r(a,r,"max","most","points","capacity"),B=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:d,text:B,fraction:v?S(s/v):void 0,
idle:s===0}}let c=Math.max(0,t.secondsUntil(s)),f=r.startsWith("ready")?_r(a,"cooldown"):void 0,h=c<10?1:0,p=r.startsWith("ready")?"Ready":"\u2013",u=c>0?`${c.toFixed(
h)} s`:p;return{component:i,title:d,text:u,fraction:f?S(1-c/f):void 0,idle:c===0}})}var pm="#ffe3a0",um=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Wr=class{constructor(e,n){this.context=e;this.effects=n;let{kinds:o,scenery:i}=e.battle,
r=o.filter(s=>wm(s)>0||bm(s)||hm(s));this.#t=new Map(r.map(s=>[s,wm(s)])),this.#n=i.filter(({kind:s})=>this.#t.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),e.view.
on("event",s=>{gm(s)&&ym(s)&&this.#r(s)}),e.battle.view.on("event",s=>{gm(s)&&!ym(s)&&(this.#o=s)})}context;effects;#e=new Jt;#t;#n;#o;drawZones(e){for(let{at:n,
kind:o,team:i}of this.#i()){let r=i>=0?Me(this.context.battle,i):o.traits.look?.color||pm,s=this.#t.get(o);s&&(w(e,n.x,n.y,s,`${r}22`),de(e,[10,7],()=>k(e,`${r}\
c0`,1.6))),bm(o)&&(w(e,n.x,n.y,6,r),k(e,b(r,-.7),1.2),me(e,P(o.name),{x:n.x,y:n.y-11},b(r,.5)))}}drawLabels(e,n){this.#o&&this.#r(this.#o),this.#o=void 0;for(let{
at:o,kind:i,entity:r}of this.#i()){if(!r||r.get("controls.driven"))continue;let s=Gr(this.context.view,r).filter(({idle:a})=>!a);for(let[a,{title:l,text:d}]of s.
entries())me(e,`${l} ${d}`,{x:o.x,y:o.y+D(i.traits.body)+12+a*11},"#dfe7ee")}this.#e.draw(e,n)}#i(){let{battle:e,view:n,camera:o}=this.context,i=[...n.entities.
values()].flatMap(r=>{let s=this.#t.has(r.kind)&&qo(n,r,e.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#n,...i].filter(({at:r,
kind:s})=>o.isVisible(r,60+(this.#t.get(s)??0)))}#r({name:e,values:{x:n,y:o,radius:i=36,...r}}){let{battle:s,sound:a}=this.context,l=[...e].reduce((u,v)=>Re(u*2**
24,v.charCodeAt(0)),0),d=um[Math.floor(l*um.length)]??pm,c=260+l*420,f=Object.entries(r).map(([u,v])=>u==="seat"&&v>=0?xe(s,v):u==="team"&&v>=0?ht(s,v):`${P(u).
toLowerCase()} ${Math.round(v)}`),h=[P(e),...f].join(" \xB7 "),p=n===void 0||o===void 0?void 0:{x:n,y:o};if(a.play({wave:"triangle",frequency:[c*1.5,c],seconds:.2,
volume:.25},p),!p){Ee(h);return}for(let u of[1,.7])this.effects.emit(p,{form:"wave",color:d,seconds:.6,size:[8,i*u]});this.effects.burst(p,10,i*4,{form:"light",
color:d,seconds:.6,size:[4,1]}),this.#e.add(p,h,d)}},gm=({name:t})=>!an.events.has(t),ym=({values:t})=>"x"in t&&"y"in t;function bm({traits:t,placedBy:e}){return!t.
body&&!t.shot&&(e?!an.components.has(e):!!t.look)}function wm({traits:t}){let e=t.controls?[]:Object.entries(t).filter(([n])=>!an.components.has(n));return Math.
max(0,...e.map(([,n])=>_r(n,"radius","reach")??0))}var vm=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Wa=ue(15),Vr=class{constructor(e,n,o,i){this.battle=e;this.view=n;this.scenery=o;this.units=i;e.view.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;units;offer;#e=0;get treasury(){return this.view.having("builder.funds")[0]}get offers(){return this.treasury?.kind.traits.builder?.
offers??[]}get full(){let{treasury:e}=this,n=e?.kind.traits.builder;return!n?.replace&&(e?.get("builder.standing")??0)>=(n?.limit??0)}get reach(){return this.treasury?.
kind.traits.builder?.reach??0}get anchors(){let{team:e,seat:n}=this.battle,o=this.treasury?.kind.traits.builder?.shared_reach;return this.units().filter(({entity:i})=>o?
i.team===e:i.seat===n)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*Wa}siteAt(e){let n=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],o=this.units().find(({entity:r})=>r.get("controls.driven")),i=Math.round((o?ke(o,e):0)/Wa)*Wa+this.#e;return n&&{...this.battle.
terrain.nearest(e),heading:i,traits:n}}placementError(e){let{treasury:n,reach:o}=this,{width:i,height:r}=this.battle.terrain,s=D(e.traits.body),a=l=>!l.traits.flight&&
Od(e,l);return n?n.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(e.x,e.y,i-e.x,r-e.y)<s?
"Too near the edge":o>0&&this.anchors.every(l=>q(l,e)>o)?"Out of reach":this.scenery.some(a)||this.units().some(a)?"Something is in the way":"":"Not on offer"}place(e){
let n=this.siteAt(e),{offer:o}=this;if(!n||o===void 0)return;let i=(Math.round(n.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:n.x,
y:n.y,heading:i})}};var yg=["free","moving","attacking","holding"],hi=t=>yg[t.get("orders.task")],Cm=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],fi="#8cf09a",bg="#ff6a4d",Ur=8,wg=60,Kr=class{constructor(e,n){this.battle=e;this.units=n}battle;units;#e=new Set;#t;get own(){
return this.units().filter(({entity:e,traits:n})=>n.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get recipients(){
let{own:e,selected:n}=this,o=e.filter(({entity:i})=>!i.get("controls.driven"));return[n,o].find(i=>i.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let n=this.#t;if(!n)return;this.#t=void 0;let o=(s,a,l)=>l>=Math.min(s,a)-Ur&&l<=Math.max(s,a)+Ur,i=this.own.filter(({x:s,y:a})=>o(n.x,e.x,s)&&o(n.
y,e.y,a)),r=q(n,e)<Ur?km(e,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}attackOrMove(e){let n=this.units().filter(({entity:i,traits:r})=>r.health&&
i.team>=0&&i.team!==this.battle.team),[o]=km(e,n);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:n,y:o}=this.battle.terrain.nearest(
e);return this.#n("move",{x:n,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:n}=this,o=e.findIndex(({
entity:r})=>r.get("controls.driven")),i=n.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.
id})}draw(e,n){for(let r of this.own){let{entity:s,traits:a}=r,l=D(a.body)+5;this.#e.has(s)?G(e,r,l,fi,1.8):s.get("controls.driven")||de(e,[3,4],()=>G(e,r,l,fi,
1.1));let d=hi(s);if(d!=="moving"&&d!=="attacking")continue;let c=this.units().find(p=>d==="attacking"&&p.entity.id===s.get("orders.target")),f=c??{x:s.get("ord\
ers.x"),y:s.get("orders.y")},h=d==="moving"?fi:bg;I(e,.6,()=>de(e,[6,5],()=>N(e,r,f,h,1.2))),G(e,f,c?D(c.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:i}=this.#t;
y(e,(o+n.x)/2,(i+n.y)/2,Math.abs(n.x-o),Math.abs(n.y-i),`${fi}24`),k(e,fi,1)}#n(e,n={}){let o=this.recipients.slice(0,wg).map(({entity:i})=>i.id);return o.length>
0&&this.battle.controls.command(e,n,o)}};function km(t,e){return e.filter(n=>q(t,n)<D(n.traits.body)+Ur).sort((n,o)=>q(t,n)-q(t,o))}function Yr(t,e){let n=o=>o<0?"#e6e2d4":Me(t,o);return e.having("capture_point.x").map(o=>{let i=s=>o.get(`capture_point.${s}`),r=i("progress")*t.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:n(i("holder")),takerColor:n(i("taker")),progress:S(r/(o.kind.traits.capture_point?.takes??
1))}})}var Mm=3,vg=16,kg=24;function xm(t,e,{mount:n,bearing:o},i,r){let{weapon:s,ammunition:a}=n,l={...St(e,n),z:vn(e,t)},d=S(q(l,i),vg,s.range),c=L(l,o,d),f=s.high_arc?
void 0:r.find(Ke=>Mg(c,Ke,d,n)),h=f?vn(f,t)-vt(f.traits.body)/2:t.heightAt(c.x,c.y)+s.aim_above,{speed:p=1,gravity:u=0}=a.projectile??{},v=Cg(p,u,d,h-l.z,s.high_arc),
B=S(v,-ue(s.depression),ue(s.elevation)),A=(Ke,{x:mn,y:Oo})=>a.missile?t.heightAt(mn,Oo)+a.missile.altitude:l.z+Ke*Math.tan(B)-u*(Ke/(p*Math.cos(B)))**2/2,$=s.range*
(a.missile?1:Math.cos(B)),fe=a.projectile?s.range*3:$,lt=r.filter(Ke=>Math.abs(L(O,-o,Ke.x-l.x,Ke.y-l.y).y)<D(Ke.traits.body)),It=[l],Ft=l,Ys;for(let Ke=Mm;Ke<=
fe&&!Ys;Ke+=Mm){let mn=L(l,o,Ke),Oo={...mn,z:A(Ke,mn)},El=t.heightAt(mn.x,mn.y);if(Ft={...mn,z:Math.max(Oo.z,El)},It.push(Ft),Ys=lt.find(kh=>xg(kh,Oo,t)),Oo.z<=
El)break}return{path:It,end:Ft,aimPoint:c,scatter:s.scatter*d/s.range,struck:Ys}}function Cg(t,e,n,o,i){if(e===0)return Math.atan2(o,n);let r=Math.sqrt(Math.max(
0,t**4-e*(e*n*n+2*o*t*t)));return Math.atan2(t*t+(i?r:-r),e*n)}function Mg(t,e,n,{ammunition:o}){if(!e.course)return!1;let i=n/(o.projectile?.speed??o.missile?.
speed??Number.POSITIVE_INFINITY),r=L(O,-ke(O,e.course),t.x-e.x,t.y-e.y),s=r.x-S(r.x,0,q(O,e.course)*i);return Math.hypot(s,r.y)-D(e.traits.body)<kg}function xg(t,e,n){
if(!Vt(t,e))return!1;let o=vn(t,n)-e.z;return o>=0&&(wn(t.traits)===0||o<=vt(t.traits.body))}var Pg=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Tg=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Pm=({kind:t})=>S(
1.2+(t.traits.explodes?.radius??0)/50,1,2.6);function Va({x:t,y:e,z:n},o){return{x:t,y:e-(n-o.heightAt(t,e))*.4}}var Jr=class{constructor(e,n,o){this.battle=e;this.
view=n;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#e;draw(e,n){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,n);for(let o of this.view.having("missile.x")){let i={x:o.get("missile.x"),y:o.get("missile.y")};Tm(e,i,o.get("missile.l\
ift"),2.4),this.#o(e,o,i,ue(o.get("missile.heading")),n)}e.lineCap="butt"}#t(e,n,o){let{view:i}=this,{terrain:r}=this.battle,{traits:s,name:a}=n.kind,l=dt(i,n),
d=l.z-r.heightAt(l.x,l.y);if(d<0)return;let c=this.#e.has(a),f=u=>c?Va(u,r):u,h=f(l);if(Tm(e,l,c?0:d,Pm(n)+.6),c&&this.#n(e,n),s.look?.shape==="missile"){this.#o(
e,n,h,Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),o);return}let p=Pm(n)*(1+Math.min(d,400)/400);s.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,p);for(let{seconds:u,opacity:v,width:B}of Pg)e.globalAlpha=v,N(e,f(dt(i,n,u)),h,Pn(s),p*B);e.globalAlpha=.45,U(e,h,p*4,Pn(s)),e.globalAlpha=1,w(e,h.x,h.y,p*.75,
"#fffbe8")}#n(e,n){let o=n.kind.traits.explodes?.radius??10,i=oa(this.view,n,this.battle.terrain);i&&I(e,1.2-i.seconds*.6,()=>{w(e,i.x,i.y,o*S(1-i.seconds/1.6),
"#ff5a3028"),G(e,i,o,"#ff6a4db0",1.2)})}#o(e,n,o,i,r){let{missile:s,projectile:a}=n.kind.traits,l=Math.min(40,(s?.speed??a?.speed??0)*r);for(let d=_(0,11);d<l;d+=
11)this.effects.exhaust(L(o,i,-7-d));N(e,o,L(o,i,-_(11,17)),"#ffb338",2.4),I(e,.7,()=>U(e,L(o,i,-7),8,Pn(n.kind.traits))),R(e,o,i,()=>{K(e,De(6,3,Tg),"#eef0ec"),
k(e,"#0d1218",.6)})}};function Tm(t,e,n,o){w(t,e.x+n*Qt.x,e.y+n*Qt.y,o,xt)}var Sm=1,Om=.22,Sg="#ffffffe0",Ua="#ffc857",Og="#ff6a4d",Zr=class{constructor(e,n,o){this.battle=e;this.view=n;this.scenery=o;n.on("event",({name:i})=>{i==="hit"&&
(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=Om;turnTurrets(e,n,o){this.#t+=o;for(let i of e.guns){let{facing:r,arc:s,weapon:a}=i.mount,l=ue(a.traverse),
d=e.heading+r,c=this.#e.get(i)??i.bearing,f=ke(St(e,i.mount),n),h=v=>S(_t(d,v),-s/2,s/2),p=s<M?h(f)-h(c):_t(c,f),u=d+h(c)+S(p,-l*o,l*o);i.bearing+=S(_t(i.bearing,
u),-l*Sm,l*Sm),this.#e.set(i,i.bearing)}}draw(e,n,o,i){let[r]=n.guns;if(!r)return;let s=i.flatMap($=>$===n?[]:[this.#n($)]),a=[...this.scenery,...s],l=xm(this.battle.
terrain,n,r,o,a),{end:d,aimPoint:c,struck:f}=l,p=q(n,d)<q(n,c)-14&&!f?.hostile,u=f?.hostile?Og:Sg;this.#o(e,l,r);let{explodes:v}=r.mount.ammunition;v&&(w(e,d.x,
d.y,v.radius,"#ffffff12"),k(e,"#ffffff48",.8)),p?Em(e,d,0,5,Ua):w(e,d.x,d.y,2,u);let B=qr(this.view,n.entity,r.mount),A=Math.max(9,l.scatter);I(e,p?.5:1,()=>Eg(
e,c,A,B,u,r.mount.color)),this.#t<Om&&Em(e,c,A*.6,A+4,"#ffffff")}#n(e){let{x:n,y:o,heading:i,traits:r,entity:s,velocity:a}=e,l=s.team>=0&&s.team!==this.battle.team;
return{x:n,y:o,heading:i,traits:r,hostile:l,course:l&&r.flight?a:void 0}}#o(e,{path:n},{mount:o}){let{barrel:i,high_arc:r}=o.weapon;e.beginPath();for(let s of r?
n:n.slice(Math.ceil(i/3)+2)){let{x:a,y:l}=r?Va(s,this.battle.terrain):s;e.lineTo(a,l)}de(e,[2,7],()=>k(e,"#ffffff90",1.2))}};function Eg(t,e,n,o,i,r){let{state:s,
progress:a}=o;G(t,e,n,"#0b101860",3),s==="charging"?G(t,e,n,a<1?r:"#ffffff",2+a*1.5,a):G(t,e,n,s==="reloading"?Ua:i,1.4,a),s==="reloading"&&me(t,"Reloading",{x:e.
x,y:e.y+n+12},Ua)}function Em(t,e,n,o,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=M/8;a<M;a+=M/4)N(t,L(e,a,n),L(e,a,o),r,s)}var Dg=.4,Lg=220,Bg=250,Qr=class{constructor(e,n,o){this.effects=o;this.#o=Pn(Object.values(e.catalog).find(go)??{}),n.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:l=0}})=>{i==="beam"&&this.#t.push({x:r,y:s,heading:ue(a),strength:S(l/Bg)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,n,o){this.#e.push({...e,heading:n,mount:o})}update(e){
for(let n of this.#n)n.age+=e/Dg;this.#n=this.#n.filter(n=>n.age<1);for(let n of this.#t.splice(0)){let o=this.#e.findIndex(l=>Ag(l,n)),[i]=o<0?[]:this.#e.splice(
o,1),r=i?Math.min(i.mount.weapon.barrel,q(i,n)):-Lg,s=L(i??n,n.heading,r),a=i?.mount.color??this.#o;this.#n.push({from:s,to:n,ends:[i?1:0,1],color:a,strength:n.
strength,age:0}),this.effects.beamImpact(n,a,n.strength)}for(let{heading:n,mount:o,...i}of this.#e.splice(0)){let r=L(i,n,o.weapon.barrel),s=L(i,n,o.weapon.range);
this.#n.push({from:r,to:s,ends:[1,0],color:o.color,strength:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:n,to:o,ends:i,color:r,strength:s,age:a}of this.#n)
for(let[l,d,c]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(n.x,n.y,o.x,o.y);for(let[h,p]of i.entries())f.addColorStop(h,p?l:`${l}00`);
e.strokeStyle=f,e.globalAlpha=c*(1-a),e.lineWidth=d*(1+s*2)*(1-a*.6),e.beginPath(),e.lineTo(n.x,n.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function Ag(t,e){
let n=q(t,e);return n<30||Math.abs(_t(ke(t,e),e.heading))<.05+20/n}var Dm=.25,Xr=(t,{index:e})=>t.get(`weapons.${e}.shots`),es=class{constructor(e,n){this.battle=e;n.on("create",o=>{o.has("body.x")&&this.all.push(this.#e(o))}),
n.on("tick",()=>{n.cut&&this.#t()}),n.on("remove",o=>{let i=this.all.find(r=>r.entity===o);i&&(o.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.get("controls.driven"))}move(e){for(let[n,o]of this.fading)o>e/Dm?this.fading.
set(n,o-e/Dm):this.fading.delete(n);for(let n of this.all){let{entity:o}=n,i=Qe(o),r=i.x-n.x,s=i.y-n.y,a=(l,d)=>e>0?ne(l,d/e,$e(8,e)):l;n.velocity={x:a(n.velocity.
x,r),y:a(n.velocity.y,s)},n.driven+=n.traits.hover?e*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),n.sinceTrackMark+=q(n,i)+Math.abs(_t(n.heading,i.heading))*10,
o.remembered||(n.age+=e);for(let l of n.guns)l.bearing=ue(o.get(`weapons.${l.mount.index}.bearing`));n.team=o.team<0?void 0:Me(this.battle,o.team),Object.assign(
n,i)}}#e(e){let n=et(e.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:Xr(e,i)})),o={velocity:O,driven:0,age:0,secondsSinceHurt:Number.
POSITIVE_INFINITY,sinceTrackMark:0};return{...Qe(e),...o,entity:e,guns:n,team:void 0,health:je(e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(
e,Qe(e.entity),{health:je(e.entity)});for(let n of e.guns)n.shots=Xr(e.entity,n.mount)}}};var Lm=4.5,Bm=.1,ts=class{constructor(e,n,o,i){this.camera=e;this.effects=n;this.beams=o;this.sounds=i}camera;effects;beams;sounds;#e=new WeakSet;animate(e,n,o){
let{entity:i,traits:r}=e,s=je(i),a=!i.remembered&&!this.#e.has(e);i.remembered?this.#e.add(e):this.#e.delete(e),e.secondsSinceHurt=a&&s<e.health?0:e.secondsSinceHurt+
o,e.health=s;for(let c of e.guns){let f=Xr(i,c.mount);c.recoil*=1-$e(9,o),a&&f!==c.shots&&this.#n(e,c,n),c.shots=f,this.#t(e,c,o)}if(!a||!e.team)return;let l=c=>Math.
random()<o*c,d=q(O,e.velocity);s<.4&&l(9)&&this.effects.smoulder(L(e,e.heading,-10)),(r.tracks||r.wheels)&&e.sinceTrackMark>=Lm&&this.effects.trackMarks(e),r.hover&&
l(4+d/12)&&this.effects.downwash(e,D(r.body)*.8),e.sinceTrackMark%=Lm,n&&this.sounds.engine(r,d)}onEvent({name:e,values:n},o){let{effects:i,sounds:r,camera:s}=this,
{x:a=0,y:l=0,radius:d=0,size:c=0,on:f=0,amount:h=0}=n,p={x:a,y:l},u=v=>{r.blast(v,p),s.shake(v/12*(1-q(p,o)/350))};switch(e){case"impact":d>0?i.explosion(p,Math.
max(14,d*.8)):i.ricochet(p,f>0),u(d);break;case"destroyed":i.wreck(p,S(c,14,60)),u(S(c,14,60)*2);break;case"collected":i.sparkle(p,"#6fe88a"),r.collected(p);break;case"\
placed":i.sparkle(p,"#ffe3a0"),r.placed();break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,n,o){let{index:i,
weapon:r}=n.mount,s=n.charged;n.charged=e.entity.get(`weapons.${i}.charging`)&&!e.entity.remembered?s+o:0,Math.floor(n.charged/Bm)>Math.floor(s/Bm)&&n.charged<r.
charge&&this.sounds.charging(n.charged/r.charge,e)}#n(e,n,o){let{mount:i,bearing:r}=n,{barrel:s,barrels:a,spacing:l}=i.weapon,d=Tn(i),c=St(e,i),f=(n.shots%a-(a-
1)/2)*l,h=L(c,r,s,f);n.recoil=d*1.2,go(i.ammunition)?this.beams.fire(c,r,i):i.shape==="launcher"?this.effects.backblast(L(c,r,-s/2,f),r):this.effects.muzzleFlash(
h,r,d),this.sounds.shot(i,h),o&&this.camera.shake(d-1.3)}};var ns="#ffb347",Am=["#8f97a3","#b5703c","#6d7480"];function Rm(t,e,n){let o=oe(e.x,e.y);I(t,.5+Math.sin(n*3)*.15,()=>U(t,e,30,ns));for(let i of[...Am,...Am]){let r={
x:e.x+(o()-.5)*18,y:e.y+(o()-.5)*18};R(t,r,o()*M,()=>{y(t,0,0,13,7,i,1),k(t,j,.8)})}w(t,e.x,e.y,4,ns),k(t,j,.8)}function qm(t,e,n){for(let o of n){let i=o.traits.
bank?.radius;i&&o.entity.team===e.team&&(de(t,[4,10],()=>G(t,o,i,ns,2)),me(t,"Bank salvage here",{x:o.x,y:o.y+62},ns))}}function $m(t,e,n){let{radius:o,color:i,takerColor:r,progress:s}=e;w(t,e.x,e.y,o,`${i}1c`),de(t,[10,7],()=>k(t,`${i}c0`,1.6)),s>0&&G(t,e,o-5,r,4,s),R(t,e,0,()=>{
N(t,O,{x:14,y:12},xt,2),w(t,0,0,4,"#9a9d98"),k(t,j,.8);let a=l=>[0,1,2,3,4].map(d=>({x:d*5,y:l+Math.sin(d-n*6)*d*.5}));K(t,[...a(-30),...a(-18).reverse()],i),k(
t,j,.8),N(t,O,{x:0,y:-31},j,1.8)})}function zm(t,e,n){for(let o of e.having("pickup.x")){let i={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:s}=o.kind.
traits.look??{};if(r==="salvage"){Rm(t,i,n);continue}let a=s||"#3fc463";I(t,.45+Math.sin(n*4)*.15,()=>U(t,i,22,a)),R(t,i,Math.sin(n*2)*.15,()=>{y(t,0,0,16,14,"#\
f2f4ee",2.5),k(t,j,.9),y(t,0,0,10,3.4,a),r==="repair_kit"&&y(t,0,0,3.4,10,a)})}}var Rg="#a9bfd690",os=class{constructor(e,n,o){this.battle=e;this.camera=n;this.units=o}battle;camera;units;#e;drawGrounded(e){let n=this.#i().filter(({traits:r})=>!r.
flight);for(let r of n)r.entity.remembered||so(e,r);let{own:o,fading:i}=this.units;o&&G(e,o,D(o.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)I(e,s,()=>this.#n.
draw(e,r,r));for(let r of n)this.#t(e,r);for(let r of this.#o()){let s=wn(r.traits),a={x:r.x+s*Qt.x,y:r.y+s*Qt.y};this.#n.drawShadow(e,{...r,...a})}}drawAircraft(e){
for(let n of this.#o())this.#t(e,n)}drawPreview(e,n,o){let i=et(n.traits,this.battle.catalog).map(r=>({mount:r,bearing:n.heading}));I(e,.85,()=>this.#n.draw(e,n,
{team:Le,guns:i,tint:o}))}drawLabels(e){let{battle:n}=this;for(let{entity:o,x:i,y:r,health:s,secondsSinceHurt:a,traits:l,team:d="#e6dfc8"}of this.#i()){if(o.remembered||
o.team<0&&a>1.5)continue;let c=D(l.body),f=r-c-8,h=S(c*1.3,28,70),p=!l.orders&&o.team>=0;if(l.health&&!(p&&s===1)&&(y(e,i,f,h+2,4.4,"#0b1018d0",2),y(e,i-h/2*(1-
s),f,h*s,2.4,d,1)),o.seat<0||l.controls?.escort)continue;let u=n.roster.has(o.seat)?"#ffffff":b(d,.45);me(e,xe(n,o.seat),{x:i,y:f-5},u,90)}}#t(e,n){n.entity.remembered?
I(e,.55,()=>this.#n.draw(e,n,{...n,tint:Rg})):this.#n.draw(e,n,{...n,flash:S(.4-n.secondsSinceHurt*5)});for(let{mount:o,bearing:i,charged:r}of n.guns){if(r===0)
continue;let s=L(St(n,o),i,o.weapon.barrel),a=3+S(r/o.weapon.charge)*8;U(e,s,a*_(1.2,1.5),o.color),U(e,s,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new on(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#i().filter(({traits:e})=>e.flight)}#i(){return this.units.
all.filter(e=>this.camera.isVisible(e,D(e.traits.body)+48))}};var qg=.07,is=class{constructor(e,n){this.context=e;let{battle:o,view:i,camera:r,sound:s}=e,{terrain:a}=o,l=o.scenery.map(Yn);this.#t=o,this.#n=i,this.units=new es(
o,i),this.orders=new Kr(o,()=>this.units.all),this.builder=new Vr(o,i,l,()=>this.units.all),this.#o=Ne(r.canvas,{alpha:!1}),this.#i=new Pt(mi,a,l),this.#r=new en(
a,l),this.#s=new co(o.scene.map,i),this.#a=new Xt(this.#i,r),this.abilities=new Hr(o,()=>this.units.all),this.#e=new Wr(e,this.#a),this.#l=new mo(i),this.#c=new Qr(
o,i,this.#a),this.#m=new Jr(o,i,this.#a),this.#f=new ts(r,this.#a,this.#c,n),this.#d=new os(o,r,this.units),this.#h=new Zr(o,i,l),this.#p=new fo(g("minimap"),mi,
a,l),this.#u=new lo(o),i.on("event",d=>{if(this.#f.onEvent(d,this.#u.at),d.name!=="beacon")return;let{seat:c=-1,x:f=0,y:h=0}=d.values;this.#l.addBeacon(c,{x:f,y:h}),
s.chime(880,1320)})}context;units;orders;builder;abilities;#e;#t;#n;#o;#i;#r;#s;#a;#l;#c;#m;#f;#d;#h;#p;#u;#y=0;#g=0;update(e){let{camera:n,sound:o,input:i}=this.
context;this.#y+=e,this.units.move(e);let{own:r,all:s}=this.units;this.#u.update(r,s),o.listener=this.#u.at;let a=S((r?.guns[0]?.mount.weapon.range??0)/1300,.25,
.5);n.follow(this.#u.at,i.pointer,a,this.#t.terrain,e),r&&this.#b(r)&&this.#h.turnTurrets(r,i.pointer,e),this.#a.particles.update(e);for(let d of s)this.#f.animate(
d,d===r,e);this.#c.update(e);let l=s.filter(({entity:d,traits:c})=>c.sight&&d.team===this.#t.team);Ce(this.#t)||this.#r.update(l,s,e),this.#l.update(e)}draw(e){
let{camera:n,input:o}=this.context,{own:i,all:r}=this.units,s=this.#o,a=Yr(this.#t,this.#n);this.#i.draw(s,n,e),this.#r.draw(s);for(let d of a)n.isVisible(d,d.radius)&&
$m(s,d,this.#y);this.#e.drawZones(s),wc(s,this.#t,n,this.#y),qm(s,this.#t,r),this.#l.draw(s),zm(s,this.#n,this.#y),this.orders.draw(s,o.pointer),this.#d.drawGrounded(
s),this.#a.particles.draw(s),this.#m.draw(s,e),this.#c.draw(s),this.#d.drawAircraft(s),this.#d.drawLabels(s),vc(s,this.#t,n),this.#e.drawLabels(s,e);let l=r.filter(
({entity:d,traits:c})=>(c.orders||c.walker)&&!Ce(this.#t)&&d.team!==this.#t.team);this.#l.drawEdgeArrows(s,n,l),this.builder.offer!==void 0?this.#v(s,o.pointer):
i&&this.#b(i)&&!o.shift&&this.#h.draw(s,i,o.pointer,r),!(this.#y<this.#g)&&(this.#g=this.#y+qg,this.#p.draw({crowds:this.#t.view.crowds,camera:n,fog:this.#r,exploration:this.#s,
signals:this.#l,units:r,own:i,outposts:a,gates:this.#t.zone?.gates??[]}))}#b(e){return this.#t.watched?!1:hi(e.entity)==="free"||this.context.input.held.some(n=>n!==
"scoreboard")}#v(e,n){let{builder:o}=this,i=o.siteAt(n);if(!i)return;e.beginPath();for(let{x:a,y:l}of o.anchors)e.moveTo(a+o.reach,l),e.arc(a,l,o.reach,0,M);e.fillStyle=
"#9fdcff24",e.fill();let r=o.placementError(i),s=et(i.traits,this.#t.catalog)[0]?.weapon.range??i.traits.sight?.range;s&&de(e,[8,8],()=>G(e,i,s,"#ffffff80",1.2)),
this.#d.drawPreview(e,i,r?"#ff4a30a0":"#8cf09a60"),me(e,r,{x:i.x,y:i.y+D(i.traits.body)+14},"#ffb4a4")}};var rs=class{constructor(e,n,o){this.battle=e;this.view=n;this.abilities=o}battle;view;abilities;element=m("div","vitals gauges panel");#e=[];update(){let n=[...this.
view.entities.values()].filter(o=>this.#t(o)).flatMap(o=>Gr(this.view,o));this.element.hidden=n.length===0,n.length!==this.#e.length&&(this.#e=n.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#e.flat()));for(let[o,[i,r,s]]of this.#e.entries()){let{component:a,title:l="",text:d="",
fraction:c}=n[o]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;x(i,f?`${l} (${f})`:l),x(r,d),re(s,c??0),s.hidden=c===void 0}}#t(e){return e.kind.placedBy?
e.get("controls.driven")!==0:e.seat>=0?e.seat===this.battle.seat:e.team<0||e.team===this.battle.team}};function ss(t,e,n,o){let i=E("card",o,m("kbd","",t<9?String(t+1):""),e,P(n));return i.dataset.kind=n,i}var as=class{constructor(e,n){this.battle=e;this.builder=n}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{treasury:n,
offers:o,offer:i,full:r}=this.builder;if(this.element.hidden=!e||o.length===0,!n||this.element.hidden)return;this.#n.length===0&&this.#o();let s=n.get("builder.\
funds"),a=n.get("builder.standing"),l=n.kind.traits.builder?.limit??0;x(this.#e,String(s)),x(this.#t,`${a} of ${l} built`);for(let[d,c]of this.#n.entries())c.ariaPressed!==
String(d===i)&&(c.ariaPressed=String(d===i)),c.classList.toggle("dear",s<(o[d]?.cost??0)||r)}#o(){this.#n=this.builder.offers.map(({kind:n,cost:o},i)=>{let r=ss(
i,yo(n,this.battle.catalog),n,()=>this.builder.toggle(i));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ls=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:n}=this.orders,o=e.some(({entity:i})=>!i.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((i,r)=>i!==this.#e[r]?.unit))&&this.#t(o);for(let{unit:i,row:r,task:s,bar:a}of this.#e){let l=hi(i.entity)??
"",d=i.entity.get("controls.driven")?"you":"on its own";x(s,l==="free"?d:l),re(a,je(i.entity)),r.classList.toggle("selected",n.includes(i))}}#t(e){this.#e=e.map(
n=>{let o=m("span",""),i=m("div","bar"),r=E("panel",()=>this.orders.select(n.entity),P(n.entity.kind.name),o,i);return{unit:n,row:r,task:o,bar:i}}),this.element.
replaceChildren(...this.#e.map(({row:n})=>n))}};var Im=({units:t})=>t.own?.guns[0]?.mount.weapon.charge,cs=t=>(e,{kinds:n})=>n.some(({traits:o})=>o.controls&&o[t]),Ka=cs("walker"),Fm=cs("weapons"),Nm=cs("arse\
nal"),$g=cs("orders"),ds=({orders:t})=>t.own.length>1,On=({builder:t})=>t.offer!==void 0,zg=[["W A S D","drive",(...t)=>!Ka(...t)],["W A S D","walk",Ka],["Q E",
"slide sideways",({units:t})=>t.own?.traits.hover?.strafe],["Space","brake",(...t)=>!Ka(...t)],["Click","fire",(t,e)=>(Fm(t,e)||Nm(t,e))&&!Im(t)&&!On(t)],["Digi\
ts, wheel","choose a weapon",Nm],["Hold click","charge, release to fire",t=>Im(t)&&!On(t)],["F","second weapon",({units:t})=>t.own?.guns.some(({mount:e})=>e.trigger===
"alt_fire")],["R","reload",Fm],["Right click","order: move or attack",(t,e)=>$g(t,e)&&!On(t)],["X","order: stop",ds],["Z","order: as you were",ds],["Shift drag",
"select units",ds],["C","drive another unit",ds],["Digits","build",t=>t.builder.offers.length>0&&!On(t)],["Click","place",On],["Wheel","turn it",On],["Esc","put\
 it back",On],["V","change vehicle",(t,{kinds:e})=>e.some(({traits:n})=>(n.spawner?.units.length??0)>1)],["M","world map",(t,{zone:e})=>e],["G","beacon",(t,{kinds:e})=>e.
some(({traits:n})=>n.beacon)]];function jm(t,e){let{abilities:n}=e;return[...zg.filter(([i,,r])=>!n.has(`Key${i}`)&&(!r||r(e,t))).map(([i,r])=>[i,r]),...n.tips]}var Hm={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},_m=t=>Object.keys(Hm).find(e=>t[e]);function Ig({weapon:t,ammunition:e}){return t.charge?"hold to charge, release to fire":t.high_arc?"lobs she\
lls over cover":e.missile?"follows the ground and homes":t.burst>1?`${t.burst} shots at a time`:go(e)?"strikes at once":e.explodes?"explosive shells":"rapid fir\
e"}function Fg({weapon:t,ammunition:{shot:e,explodes:n}}){let o=e?.damage??0,i=e?.up_to||(e?.damage??0),r=(t.charge?i:(o+i)/2)+(n?.damage??0),s=Math.ceil(t.magazine/
t.burst);return r*t.magazine/(s*t.charge+(s-1)*t.cooldown+t.reload||1)}function ms(t,e){let n=e[t]??{},o=et(n,e);return{Armour:n.health?.points??0,Speed:n[_m(n)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((i,r)=>i+Fg(r),0)}}function fs(t,e,n){let o=n[t]??{},i=e.map(a=>ms(a,n)),r=_m(o),s=et(o,n).map(
a=>` ${P(a.name)}: ${Ig(a)}.`);return Un(ms(t,n),i,r?Hm[r]:"",...s)}var hs=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get isOpen(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:n}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.isOpen)return;this.#e.length===0&&(this.#e=o.map((s,a)=>ss(
a,yo(s,n),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#e.entries())a.hidden=!!(i>>s&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
s,a]of this.#e.entries())a.ariaPressed=String(s===r);this.#t.replaceChildren(this.chosen?fs(this.chosen,o,n):"")}}};var Gm=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),ps=class{constructor(e,n){this.view=e;this.sounds=n;e.on("event",({name:o,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Gm();#t=[];#n;update(e){if(this.element.hidden=!e||!e.traits.health&&e.guns.length===0,!!e){e!==this.#n&&this.#o(e),x(this.#e.value,String(e.entity.get(
"health.points"))),re(this.#e.bar,e.health),this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:n,name:o,value:i,bar:r}of this.#t){let{ammo:s,state:a,
progress:l}=qr(this.view,e.entity,n),{magazine:d,burst:c}=n.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,x(o,f?a:`${P(n.name)}${n.trigger==="alt_fire"?" (F)":""}`),x(i,`${Math.ceil(s/c)} / ${Math.ceil(d/c)}`),re(r,f?l:s/d)}}}#o(e){this.#n=
e,this.#t=e.guns.map(({mount:n})=>({...Gm(),mount:n})),x(this.#e.name,P(e.entity.kind.name));for(let{mount:n,value:o,bar:i}of this.#t)o.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(n.weapon.magazine/n.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:n,value:o,bar:i})=>[
n,o,i]))}};var us=class{constructor({battle:e,view:n,panels:o},i,r){this.stage=i;this.vehiclePicker=new hs(e,n),this.help=new Yt(()=>jm(e,i)),this.arsenal=new ho(e,n),this.#e=
new uo(e,n),this.#t=new rs(e,n,i.abilities),this.#n=new ps(n,r),this.#o=new ls(i.orders),this.#i=new as(e,i.builder);let s=[this.#e.element,this.#t.element,this.#o.
element,this.#r],a=m("div","corner",...s,this.#n.element);Ze(e)&&o.append(this.help.element,a,this.arsenal.element,this.#i.element,this.vehiclePicker.element)}stage;vehiclePicker;help;arsenal;#e;#t;#n;#o;#i;#r=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.vehiclePicker.update(!e),this.help.update(),this.#n.update(e),this.arsenal.update(e?.entity),this.#e.
update(e?.entity),this.#t.update(),this.#o.update(),this.#i.update(!this.vehiclePicker.isOpen);let{chosen:n}=this.vehiclePicker;this.#r.hidden=!e||!n||[e,...this.
stage.orders.own].some(({entity:o})=>o.kind.name===n),x(this.#r,`Next: ${P(n??"")}`)}};var Ya={drawBackdrop:dm,portraitOf:yo,statsPanelOf:fs,statsOf:ms,modeDescriptions:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad pas\
t the turrets to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two bala\
nced teams, with only what you own.",raid:"Bring supplies, find more, and reach a landing zone alive.",frontier:"Four zones with no end. Haul salvage home. It k\
eeps your place."},open(t){let e=new jr(t.sound),n=new is(t,e),o=new us(t,n,e);return{bindings:cm(t,n,o),frame(i){n.update(i),n.draw(i),o.update()}}}};var Ng=new Map([["tanks",Ya],["goblins",Ec],["cards",Qd]]),tt=(t="")=>Ng.get(t)??Ya;var Wm=860,jg=170,Hg=matchMedia("(prefers-reduced-motion: reduce)"),gs=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;spectatorTarget;#e=0;#t={
x:0,y:0};fit(){let e=Math.max(1,innerWidth),n=Math.max(1,innerHeight),o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*n)))),i=Math.ceil(e*o),
r=Math.ceil(n*o);(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.sqrt(i*r)/
Wm*this.zoom*32)/32)}get bounds(){let e=this.canvas.width/this.scale/2,n=this.canvas.height/this.scale/2;return{left:this.x-e,right:this.x+e,top:this.y-n,bottom:this.
y+n}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}follow(e,n,o,i,r){
let{left:s,top:a}=this.bounds,l=(d,c,f)=>{let h=Math.min(f/2,this[d]-c-jg);return S(this.spectatorTarget?.[d]??e[d]+(n[d]-this[d])*o,h,f-h)};this.#n({x:l("x",s,
i.width),y:l("y",a,i.height)},r)}#n(e,n){let o=q(this,e)>Wm?1:$e(7,n);this.x=ne(this.x,e.x,o),this.y=ne(this.y,e.y,o),this.#e*=1-$e(9,n),this.#t={x:_(-1,1)*this.#e,
y:_(-1,1)*this.#e}}shake(e){Hg.matches||(this.#e=S(e,this.#e,6))}isVisible(e,n=0){let{left:o,right:i,top:r,bottom:s}=this.bounds;return e.x>o-n&&e.x<i+n&&e.y>r-
n&&e.y<s+n}toMap(e){let{left:n,right:o,top:i,bottom:r}=this.bounds;return{x:ne(n,o,e.x/innerWidth),y:ne(i,r,e.y/innerHeight)}}applyTransform(e){let{x:n,y:o}=this.
origin;e.setTransform(this.scale,0,0,this.scale,n,o)}};var ie=new gs(g("field")),Vm;function pi(t=Vm){if(Vm=t,g("title").hidden&&g("hub").hidden)return;let e=tt(t?.name??kd());ie.zoom=e.zoom??1,e.drawBackdrop(ie,t?.
kinds??{})}addEventListener("resize",()=>pi());var Um={mouse:6,touch:24},Za=({target:t})=>t instanceof Element?t.closest("button, a"):null,Km=t=>Za(t)?.hasAttribute("data-repeatable")??!1;function En(t){return t.
toggleAttribute("data-repeatable",!0),t}function Ja(t){t.preventDefault(),t.stopImmediatePropagation()}function Ym(){let t,e=!1,n=!1,o=!1,i=l=>{l.button===0&&(e=
t!==void 0&&_g(t.press,l),n=t?.onControl??!1,o=Km(l)&&(t?.onRepeatable??!1),t={press:l,onControl:Za(l)!==null,onRepeatable:Km(l)})},r=l=>{l.button===0&&(e||=l.detail>
1,e&&!o&&n&&Ja(l))},s=l=>{e&&!o&&l.detail>0&&Za(l)&&Ja(l)},a=l=>{l.key==="Enter"&&l.repeat&&Ja(l)};addEventListener("pointerdown",i,{capture:!0}),addEventListener(
"mousedown",r,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function _g(t,e){return Math.hypot(e.clientX-t.clientX,
e.clientY-t.clientY)<=(e.pointerType==="touch"?Um.touch:Um.mouse)&&e.timeStamp-t.timeStamp<500}var st=new ir,Jm=jt("muted");function Qa(t){Jm.value=t,st.muted=t,x(g("mute"),t?"Sound off":"Sound on")}Qa(Jm.value??!1);En(g("mute")).onclick=()=>Qa(!st.muted);
addEventListener("keydown",t=>{!g("hud").hidden&&t.key.toLowerCase()==="m"&&!t.repeat&&Qa(!st.muted)});for(let t of["pointerdown","keydown"])addEventListener(t,
()=>st.unlock());var Xa=jt("link");function el(t){let e=new URLSearchParams(t.split("#")[1]),n=e.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:e.get("join")??t.trim(),team:n?
Number(n):void 0}}function Zm(){location.hash.startsWith("#join=")&&(Xa.value=el(location.hash),history.replaceState(null,"",location.pathname+location.search))}
Zm();addEventListener("hashchange",Zm);function Qm(t,e){let n=()=>{let o=Xa.value,{standing:i}=t;!o||!i||(Xa.value=void 0,i.code?.toLowerCase()!==o.code.toLowerCase()&&
t.request("enter",o).catch(he))};t.on("standing",n),addEventListener("hashchange",n,{signal:e})}function bs(t,e){let n=`${location.origin}${location.pathname}${location.
search}#join=${t}`,o=[ys("Into the smallest team",n)];e&&e.scene.teams>1&&o.push(ys("Into your team",`${n}&team=${e.team}`));let i=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",t),".");it("Invite to this battle",i,...o,m("div","actions",E("secondary",ve,"Done")))}function ys(t,e){let n=Fe(
{value:e,readOnly:!0,onfocus:()=>n.select()}),o=Z("secondary",async()=>{try{await navigator.clipboard.writeText(e)}catch{if(n.select(),!document.execCommand("co\
py"))throw new Ie("copy the selected link yourself")}o.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",t),n),o)}function Xm(t,e,n){let o=g("carried"),i=m("b","extracting"),r=e.kinds.flatMap(({traits:c})=>c.carrier??[]),s=new Set(r.flatMap(({uses:c=[]})=>c.map(({item:f})=>f))),
a=({name:c,title:f,number:h,count:p})=>{let u=(B,A)=>{let $=E("small",()=>e.controls.command(A,{item:h,count:1}),B);return $.ariaLabel=`${B} ${f}`,$.onmousedown=
fe=>fe.preventDefault(),$},v=m("li","",m("span","",f),m("b","",String(p)));return v.dataset.item=c,v.append(s.has(c)?u("Use","use_item"):m("span","")),v.append(
r.length>0?u("Drop","drop_item"):""),v},l="",d=()=>{let{carried:c}=e;if(l===JSON.stringify(c??null))return;l=JSON.stringify(c??null);let f=c?.items??[];o.hidden=
!c,o.replaceChildren(m("span","caption",c?.at_stake?"Carried, at stake":"Carried"),f.length>0?m("ul","",...f.map(a)):m("span","faint","Nothing"),i)};return d(),
t.on("carried",d,n),()=>{let c=Math.max(0,...e.view.having("carrier.extracts_at").map(h=>h.get("carrier.extracts_at"))),f=c>0?Math.ceil(e.view.secondsUntil(c)):
0;x(i,f>0?`Extracting in ${f} s`:"")}}function ef({battle:t}){return!!!t?.scene.absence?.lapse_days&&!!(t?.carried?.at_stake&&t.carried.items?.length)}function tf(t,e){let n=()=>{let i=t.battle?.roster.get(t.battle.seat)?.at_stake??!1;g("leave").hidden=i,g("surrender").hidden=!i,g("share").hidden=!t.standing?.
code};n(),t.on("roster",n,e),t.on("standing",n,e),e.addEventListener("abort",ve);let o=()=>ef(t)&&!t.standing?.code?" You lose all that you carry.":"";g("leave").
onclick=()=>mt("Leave this battle?",`It goes on without you.${o()}`,"Leave",()=>t.leave()),g("share").onclick=()=>bs(t.standing?.code??"",t.battle),g("surrender").
onclick=()=>mt("Surrender?",`It counts as a loss, and you earn nothing.${o()}`,"Surrender",()=>t.surrender())}var nf=100,wo=class{constructor(e,n,o,i=[]){this.client=e;this.list=n;this.signal=o;this.labelled=i;o.addEventListener("abort",()=>n.replaceChildren())}client;list;signal;labelled;#e=new Map;#t=0;get lastId(){
return[...this.#e.keys()].at(-1)}receive(e){if(!(e.id&&this.#e.has(e.id))){e.id&&this.#e.set(e.id,e);for(let n of[...this.#e.keys()].slice(0,-nf))this.#e.delete(
n);this.#o(this.#n(e))}}clear(){this.#t++,this.#e.clear(),this.list.replaceChildren()}async loadHistory(e){let n=this.#t,o=new Set(this.#e.keys()),{lines:i}=await this.
client.request("chat_history",{channel:e});if(n===this.#t){let r=[...this.#e].filter(([s])=>!o.has(s)).map(([,s])=>s);this.clear();for(let s of[...i,...r])this.
receive(s)}return[...this.#e.values()]}async send(e,n,o){let i=n.value.trim();n.value="";try{if([...i].length>Ye.chat)throw new Ie(`a line may have at most ${Ye.
chat} characters`);i&&await this.client.request("say",{channel:e,text:i,player:o})}catch(r){n.value||=i,this.#o(m("li","refusal",bt(r)))}}#n({channel:e,from:n,to:o,
text:i,time:r}){let s=n.id===this.client.welcome?.player.id,a=this.labelled.includes(e)?m("span","caption",`${P(e)} `):"",l=s&&o?[m("span","faint","To "),te(o)]:
[te(n)],d=m("li",`${e}${s?" own":""}`,a,...l," ",m("bdi","",i));return Object.assign(d,{title:r?yt(r):""})}#o(e){if(this.signal.aborted)return;let{list:n}=this,
o=n.scrollHeight-n.scrollTop-n.clientHeight<30;n.append(e),n.childElementCount>nf&&n.firstElementChild?.remove(),o&&(n.scrollTop=n.scrollHeight)}};var tl="Tab: to others";function ws(t,e,n){let o=Object.assign(m("label","caption",e),{id:"battle-channel",htmlFor:"battle-line"});return{channel:t,label:o,box:Fe(
{id:"battle-line",className:"",placeholder:n,autocomplete:"off"})}}function of(t,e){let n=new wo(t,g("battle-lines"),e,["team","party","clan","whisper"]),o=g("b\
attle-say"),i=ws("battle","All","Tab: to your team"),r=ws("team","Team",tl),s=ws("party","Party",tl),a=ws("clan","Clan",tl),l=Object.assign(m("button",""),{hidden:!0}),
d=i,c=u=>{d=u,o.replaceChildren(d.label,d.box,l),o.hidden=!1,d.box.focus()},f=()=>{d.box.blur(),o.hidden=!0,o.replaceChildren()};e.addEventListener("abort",f);let h=u=>{
u.channel!=="lobby"&&n.receive(u)};t.on("chat",h,e);let p=u=>{!u.code.endsWith("Enter")||u.repeat||(u.preventDefault(),c(u.shiftKey?r:i))};addEventListener("key\
down",p,{signal:e}),addEventListener("mousedown",f,{signal:e}),o.onmousedown=u=>u.stopPropagation(),o.onkeydown=u=>{if(u.stopPropagation(),u.key==="Escape"&&f(),
u.key!=="Tab")return;u.preventDefault();let v=[i,r,...t.party?.id?[s]:[],...t.profile?.clan_tag?[a]:[]];c(v[v.indexOf(d)+1]??i)},o.onsubmit=u=>{u.preventDefault(),
n.send(d.channel,d.box),f()}}function pt(t,e,...n){x(g("problem"),t),x(g("problem-detail"),e),g("remedies").replaceChildren(...n.map(([o,i],r)=>E(r?"secondary":"primary",()=>i(),o))),Oe("pr\
oblem")}function rf(t,e,n){let{code:o,reason:i,refusal:r}=t;if(o===ot.wrongProtocol)pt("This page is out of date","The server runs another version.",["Reload",()=>location.
reload()]);else if(o===ot.replaced)pt("Playing elsewhere","Another window or device took over this player.",["Play here",e],["Play as somebody else",n]);else if(o===
ot.banned){let s=ha(r?.message??i,r?.retry_after);pt("This account is banned",s,["Try again",e],["Use another account",n])}else if(o===ot.kicked)pt("Removed by \
an operator",i,["Come back",e]);else if(r){let s=r.code==="unavailable"?"The server is busy":"Not signed in";pt(s,Gn(r),["Try again",e])}else pt("Connection los\
t",gn(t),["Reconnect",e])}var sf="http://www.w3.org/2000/svg",Gg={grass:"#5d8f45",dirt:"#8a6c45",sand:"#d2b673",rock:"#85857f",snow:"#e6edf3",mud:"#55502f"};function af(t,e){let n=g("wor\
ld-map"),o=()=>{n.hidden=!n.hidden||!t.battle?.zone},i,r=()=>{let{battle:s}=t;g("show-world").hidden=!s?.zone,n.replaceChildren(...s?.zone?Wg(s,s.zone):[]),s?.zone&&
s.zone.name!==i&&Ee(s.zone.title),i=s?.zone?.name};r(),t.on("battle",r,e),t.on("gateRefused",({message:s})=>le(ze(s)),e),g("show-world").onclick=o,n.onclick=o,Wn(
e)("keydown",({code:s,repeat:a,ctrlKey:l,metaKey:d,altKey:c})=>{!(a||l||d||c)&&(s==="KeyM"||s==="Escape"&&!n.hidden)&&o()}),e.addEventListener("abort",()=>{n.hidden=
!0})}function Wg(t,e){let n=t.scene.world?.zones??[],o=Math.max(...n.map(({column:s})=>s))+1,i=Math.max(...n.map(({row:s})=>s))+1,r=m("div","chart",Vg(n,e,o,i));
return r.style.setProperty("--columns",String(o)),r.style.setProperty("--rows",String(i)),r.append(...n.map(s=>Ug(s,e))),[m("h3","","World map"),r]}function Vg(t,e,n,o){
let i=document.createElementNS(sf,"svg");return i.setAttribute("viewBox",`-0.5 -0.5 ${n} ${o}`),i.setAttribute("preserveAspectRatio","none"),t.forEach((r,s)=>{for(let a of t.
slice(s+1).filter(l=>lf(r,l))){let l=document.createElementNS(sf,"path");l.setAttribute("d",`M${r.column} ${r.row}L${a.column} ${a.row}`),l.classList.toggle("ne\
ar",r===e||a===e),i.append(l)}}),i}var lf=(t,e)=>t.gates?.find(n=>n.to===e.name);function Ug(t,e){let n=m("div",t===e?"zone here":"zone",m("b","",t.title));return n.
style.gridArea=`${t.row+1} / ${t.column+1}`,n.style.setProperty("--ground",Gg[t.texture??""]??"#85857f"),n.append(m("p","",t.description??"")),t===e?n.append(m(
"i","","You are here")):lf(e,t)&&n.append(m("i","","Through a gate from here")),n}var qt="balance",df=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0,ui=(t,e)=>df(t,e)??0,Ae=(t,e)=>{let n=df(t,e);return n&&n!==e?n:P(e)};function ln({currencies:t,items:e,
counted_items:n,bundles:o,loot:i}){let r=[t,e,n,o,i].flatMap(s=>s??[]);return Object.fromEntries(r.map(({name:s,title:a})=>[s,a]))}function $t(t,e,n){return!e||
e===qt?ce(t):m("span","quantity",`${t.toLocaleString("en")} ${Ae(n,e)}`)}var cf=t=>t.flatMap((e,n)=>n>0?[", ",e]:[e]),Dn=(t,e)=>cf(Object.entries(t??{}).map(([n,
o])=>$t(o,n,e)));function gi(t,e){let n=Object.entries(t).map(([o,i])=>m("span",i<0?"loss":"gain",`${_i(i)} ${Ae(e,o)}`));return cf(n)}function dn(t,e,n){let o=Dn(
e,n);return o.length>0?[t,...o]:[]}var vs=t=>new URL(t,location.href).href.replace(/^http/,"ws");var nl=[25,50,100,200,400,800],mf=5,Kg=250,Yg="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function ol(t,e,n){return Object.
assign(document.createElement(t),{id:e,ariaLabel:n})}var ks=class{constructor(e,n,o,i){this.viewer=e;this.spectatorCamera=n;let{leave:r,linkTo:s}=o,a=E("small r\
eplay",()=>this.#P(s?.(e.showing?.battle??"")??""),"Share");a.hidden=!s,this.#o.append(...nl.map(l=>new Option(`${l/100}\xD7`,String(l)))),this.#a=m("div","pane\
l",m("div","replay",this.#e,this.#n,this.#t,this.#o),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",Yg))),this.#a.id="watch-bar",g("hud").append(
this.#a,this.#s);for(let l of["share","surrender"])g(l).hidden=!0;Object.assign(g("leave"),{hidden:!r,onclick:r??null}),this.#h(i),e.on("showing",l=>this.#x(l)),
e.on("roster",()=>this.#k()),e.on("refused",()=>{this.#l=void 0}),e.on("paused",({paused:l,message:d=""})=>this.#w(l&&"Paused",ze(d))),e.on("ended",l=>this.#C(l,
E("primary",o.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#c),ve(),this.#a.remove(),this.#s.remove(),delete g("hud").dataset.
watching})}viewer;spectatorCamera;#e=Object.assign(En(E("",()=>this.#y())),{id:"watch-toggle"});#t=Object.assign(m("span",""),{id:"watch-time"});#n=Object.assign(
ol("input","watch-seek","Time"),{type:"range"});#o=ol("select","watch-speed","Speed");#i=ol("select","watch-side","Watch as");#r=Object.assign(En(E("small",()=>this.
spectatorCamera.followNext())),{id:"watch-follow",title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#a;#l;#c;#m=!1;#f=!1;#d="";get wantsScoreboard(){
return this.#f||this.#s.classList.contains("final")}update(e){let{showing:n,battle:o}=this.viewer;if(!n||!o)return;let i=this.#l??(e||n.tick),r=(a=0)=>We(Math.floor(
(a-(n.first??0))*o.scene.tick_ms/1e3));this.#m||(this.#n.valueAsNumber=i),x(this.#t,`${r(i)} / ${r(n.last)}`);let{followed:s}=this.spectatorCamera;x(this.#r,s?`\
Following ${s}`:"Free camera")}#h(e){let{viewer:n}=this;this.#n.oninput=()=>this.#v(this.#n.valueAsNumber),this.#n.onpointerdown=()=>{this.#m=!0},this.#n.onlostpointercapture=
()=>{this.#m=!1},this.#o.onchange=()=>n.cue({speed:Number(this.#o.value)}),this.#i.onchange=()=>n.cue(JSON.parse(this.#i.value));for(let i of["change","pointeru\
p"])this.#a.addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),
{signal:e});let o=()=>{this.#f=!1};for(let i of["keyup","blur"])addEventListener(i,o,{signal:e})}#p(e){let o={Space:()=>{e.repeat||this.#y()},ArrowLeft:()=>this.#b(
-mf),ArrowRight:()=>this.#b(mf),ArrowUp:()=>{e.repeat||this.#g(1)},ArrowDown:()=>{e.repeat||this.#g(-1)},KeyN:()=>this.spectatorCamera.followNext(),Tab:()=>{this.#f=
!0}}[e.code];!o||e.target!==document.body||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),o())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.
showing}#y(){let e=this.#u;e&&this.viewer.cue({paused:!e.paused,...e.tick===e.last&&{tick:e.first}})}#g(e){let n=this.#u&&nl[nl.indexOf(this.#u.speed)+e];n&&this.
viewer.cue({speed:n})}#b(e){let n=this.viewer.battle?.scene.tick_ms;!this.#u||!n||(this.#n.valueAsNumber+=Math.round(e*1e3/n),this.#v(this.#n.valueAsNumber))}#v(e){
this.#l=e,!this.#c&&(this.viewer.cue({tick:e}),this.#c=setTimeout(()=>{this.#c=void 0,this.#l!==void 0&&this.#l!==e&&this.#v(this.#l)},Kg))}#x(e){let{live:n,first:o,
last:i,tick:r,paused:s,speed:a,seat:l,ending:d}=e;r===this.#l&&(this.#l=void 0),g("hud").dataset.watching=`${n?"live":"replay"} ${l<0?"team":"seat"}`,Object.assign(
this.#n,{min:o??0,max:i??0});let c=s?"Play":"Pause";this.#e.dataset.does=c,this.#e.title=c,this.#e.ariaLabel=c,this.#o.value=String(a),this.#k(),d&&r===i?this.#C(
d):n||this.#w(!1)}#k(){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let o=[...e.teams.map(i=>[ff(n,i),JSON.stringify({team:i})]),...(e.seats??[]).map(i=>[
`Seat of ${xe(n,i)}`,JSON.stringify({seat:i})])];o.join()!==this.#d&&this.#i.replaceChildren(...o.map(([i,r])=>new Option(i,r))),this.#d=o.join(),this.#i.value=
JSON.stringify(e.seat<0?{team:e.team}:{seat:e.seat}),this.#i.disabled=o.length<2}#C({result:e,message:n=""},...o){let{battle:i}=this.viewer,r=i&&e&&e.winner>=0&&
`${ff(i,e.winner)} won`,s=n?ze(n):e?.explanation??"";this.#w(r||(e?"Draw":"Battle stopped"),s,...o),this.#s.classList.add("final")}#w(e,...n){this.#s.hidden=!e,
this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",e||""),...n)}#P(e){it("Share this replay",m("p","","Whoever opens the link and signs in can w\
atch it, as any side."),ys("Link",e),m("div","actions",E("secondary",ve,"Done")))}};function ff(t,e){if(e===-1)return"All-seeing";if(e>=t.scene.teams)return"The\
 attackers";if(ft(t.scene))return xe(t,e);let[n,...o]=[...t.roster.values()].filter(({seat:r})=>t.teamOf(r)===e);if(!n)return`Team ${e+1}`;let i=o.length>0?` +${o.
length}`:"";return`Team ${e+1} (${n.name}${i})`}var yi=.1,Jg=1;function Cs(t,e,n){Object.assign(window,{foglinePicture:t});let o=performance.now();function i(r){if(e.aborted)return;requestAnimationFrame(i);let s=(r-
o)/1e3;o=r,n(s>Jg?s:S(s,0,yi),r)}Oe("battle"),requestAnimationFrame(i)}var Ms=["kills","deaths","damage"],hf="record.";function vo(t){let e=[],n=[];for(let o of t.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let i=[...o.kind.slots.keys()].filter(r=>r.startsWith(hf));i.length!==0&&(n[o.seat]=Object.fromEntries(i.map(r=>[r.slice(hf.length),o.get(r)])))}return{
scores:e,seats:n}}var bi=(t,e)=>1+(t??[]).filter(n=>n>(t?.[e]??0)).length,il=(t,e,n)=>m("tr",e,...n.map(o=>m(t,"",o)));function xs(t,{scores:e,seats:n,titles:o=[]}){
let i=Zg(n),r=(f,h="")=>n?.[f]?.[h]??0,s=t.scene.parameters?.bots!=="off"&&!t.scene.absence?.lapse_days,a=Array.from({length:t.scene.seats},(f,h)=>h).filter(f=>s||
t.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),l=f=>{let h=t.roster.get(f),p=xe(t,f);return h?.forfeited||r(f,"forfeited")?`${p} (gave up)`:
h?.away?`${p} (away)`:p},d=[...i.map(P),...o.length>0?["Titles"]:[]],c=(f,...h)=>{let p=o.filter(A=>A.seat===f).map(({title:A,description:$})=>Object.assign(m("\
span","tag",A),{title:$??""})),u=i.map(A=>String(r(f,A))),v=t.roster.has(f)?"":"bot",B=f===t.seat?"own":v;return il("td",B,[...h,...u,...o.length>0?[m("div","ti\
tles",...p)]:[]])};if(ft(t.scene)){let f=p=>e?.[p]??0,h=a.sort((p,u)=>f(u)-f(p)).map(p=>{let u=ct(m("b","place",String(bi(e,p))),Kn(t,p));return c(p,m("span","",
u,l(p)),m("b","",String(f(p))))});return[m("table","everyone",il("th","",["Player","Score",...d]),...h)]}return bn(t).map(f=>{let h=a.filter(v=>t.teamOf(v)===f).
map(v=>c(v,l(v))),p=m("caption","",ht(t,f),m("b","",String(e?.[f]??0))),u=m("table","",p,il("th","",["Player",...d]),...h);return ct(u,Me(t,f))})}function Zg(t){
let e=new Set(t?.flatMap(o=>Object.keys(o??{})));e.delete("forfeited");let n=o=>Ms.includes(o)?Ms.indexOf(o):Ms.length;return[...e].filter(o=>Ms.includes(o)||t?.
some(i=>i?.[o])).sort((o,i)=>n(o)-n(i))}function pf(t,{titles:e=[]}){return e.filter(({seat:n})=>n===t.seat).map(({title:n,description:o=""})=>m("div","panel",m(
"b","",n),o))}var Qg=12,Ps=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;n.on("tick",()=>{n.cut&&(this.#n=void 0,this.#o=[],this.#i=0)});let i=Array.from({length:e.
scene.unseated_teams??0},(l,d)=>e.scene.teams+d),r=ft(e.scene)?bn(e).slice(0,2):[...bn(e),...i];this.#e=r.map(l=>({team:l,name:m("span","caption",ht(e,l)),value:m(
"b",""),bar:m("div","bar")}));let[s="",...a]=this.#e.map(({team:l,name:d,value:c,bar:f})=>ct(m("div","score",d,c,f),Me(e,l)));g("scores").replaceChildren(s,g("c\
lock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:e}=this,[n]=e.having("match.ends_at"),[o]=e.having("waves.wa\
ve"),i=n?.get("match.ends_at"),r=n?.get("match.score_limit");x(g("time"),i?We(e.secondsUntil(i)):"\u221E"),ft(this.battle.scene)&&this.#a();for(let{team:d,name:c,
value:f,bar:h}of this.#e){let u=e.having("score.points").find(A=>A.team===d)?.get("score.points")??0,v=this.#l(d),B=d>=this.battle.scene.teams;h.parentElement?.
toggleAttribute("hidden",B&&!o),o&&B?(x(c,"Wave"),x(f,`${o.get("waves.wave")} / ${o.get("waves.total")}`),re(h,o.get("waves.wave")/o.get("waves.total",1))):v!==
void 0?(x(c,`${this.#s(d)} base`),x(f,`${Math.ceil(v*100)}%`),re(h,v)):(x(f,String(u)),re(h,r?u/r:0))}let s=this.#l(this.battle.team),a="";o?a="Hold the base":s!==
void 0?a="Destroy their base":r&&(a=`First to ${r}`),a&&a!==this.#t&&Ee(a),this.#t=a;let l=a;o?l=this.#m(o):s!==void 0&&(l=this.#c()),x(g("goal"),l),this.#f(),this.#d(
s??0)}#s(e){return Ce(this.battle)?ht(this.battle,e):e===this.battle.team?"Our":"Their"}#a(){let{battle:e}=this,{scores:n}=vo(this.view),o=bn(e).sort((r,s)=>(n?.[s]??
0)-(n?.[r]??0)),i=Ce(e)?o:[e.team,...o.filter(r=>r!==e.team)];for(let[r,s]of this.#e.entries())s.team=i[r]??s.team,x(s.name,`${Ht(bi(n,s.team))} \xB7 ${ht(e,s.team)}`),
s.name.parentElement&&ct(s.name.parentElement,Me(e,s.team))}#l(e){let n=this.view.having("garrison.fallen").find(r=>r.team===e),o=n?.kind.traits.garrison?.base??
"";if(!n||!this.battle.catalog[o]?.health)return;if(n.get("garrison.fallen"))return 0;let i=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===
o);return i?je(i):1}#c(){let e=this.view.having("score.points"),n=bn(this.battle).map(i=>e.find(r=>r.team===i)?.get("score.points")),o=new Set(n).size===1&&tt(this.
battle.scene.game).tieBreak;return o?`${n.join(" : ")} \xB7 ${o}`:`Points ${n.join(" : ")}`}#m(e){let n=e.get("waves.wave"),o=e.get("waves.alive"),i=e.get("wave\
s.next_at");return n>(this.#n??n)&&(Ee(n===e.get("waves.total")?"The last wave":`Wave ${n}`),this.sound.chime(392,311,262)),this.#n=n,o||!i?`${o} attacking`:`Ne\
xt wave in ${We(this.view.secondsUntil(i))}`}#f(){let e=Yr(this.battle,this.view),n=e.map(({holder:o})=>o);if(!(n.join()===this.#o.join()&&g("outposts").childElementCount===
n.length)){for(let[o,i]of this.#o.entries()){if(Ce(this.battle)||i===n[o]||![i,n[o]].includes(this.battle.team))continue;let r=i!==this.battle.team;Ee(r?"Outpos\
t taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=n,g("outposts").replaceChildren(...e.map(({color:o})=>ct(m("i",""),o)))}}#d(e){e<this.#i&&
-this.view.secondsUntil(this.#r)>Qg&&(this.#r=this.view.tick,Ee("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=e}};var Xg=5,e0=7e3,ko=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;this.#e=new Ps(e,n,o),g("feed").replaceChildren(),x(g("fate"),"Get ready"),n.
on("event",i=>this.#o(i))}battle;view;sound;#e;#t="";update(e,n){let{view:o}=this;x(g("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(n);let i=o.having(
"controls.driven").some(s=>s.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");g("respawn").toggleAttribute("hidden",i||!r),
x(g("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(g("scoreboard").toggleAttribute("hidden",!e),!e)return;let n=vo(this.view),o=JSON.
stringify([n,...this.battle.roster]);o!==this.#t&&g("scoreboard").replaceChildren(...xs(this.battle,n)),this.#t=o}#o({name:e,values:{killer:n=-1,victim:o=-1,reason:i=0,
amount:r=0,count:s=0}}){(e==="hurt"||e==="killed")&&tt(this.battle.scene.game).hasExpendableUnits||(e==="hurt"&&g("wound").animate({opacity:[Math.min(1,.3+r/120),
0]},450),e==="killed"&&o>=0&&this.#i(n,o),e==="banked"&&(Ee(`${s} banked`),this.sound.chime(523,659,784,1047)),!(e!=="place_refused"&&e!=="order_refused")&&(Ee(
(e==="place_refused"?vm:Cm)[i]??"Refused"),this.sound.buzz()))}#i(e,n){let{battle:o}=this,i=e<0||e===n,r=c=>ct(m("b","",xe(o,c)),Kn(o,c)),{killVerb:s="destroyed"}=tt(
o.scene.game),a=i?[r(n),` was ${s}`]:[r(e),` ${s} `,r(n)],l=m("li",e===o.seat||n===o.seat?"own":"",...a),d=g("feed");d.append(l),d.childElementCount>Xg&&d.firstElementChild?.
remove(),setTimeout(()=>l.remove(),e0),n===o.seat?x(g("fate"),P(s)+(i?"":` by ${xe(o,e)}`)):e===o.seat&&(Ee(`${xe(o,n)} ${s}`),this.sound.chime(523,659,784))}};function uf(t,e,n,o,i){let r=t.playback(e),s=g("panels");s.replaceChildren();let a=new io({battle:e},ie,g("minimap"),AbortSignal.abort()),l=tt(e.scene.game),d=()=>{
ie.zoom=(l.zoom??1)*n.zoom};d();let c=l.open({battle:e,view:r,camera:ie,sound:st,input:a,panels:s}),f=new ko(e,r,st);n.attach(e,r),Cs(r,i,h=>{let p=t.showing?.paused?
1:(t.showing?.speed??100)/100;d(),ie.fit(),st.listener=ie,r.advance(),n.update(),c.frame(Math.min(h*p,Math.max(h,yi))),f.update(void 0,o.wantsScoreboard),o.update(
r.frame.tick)})}var yf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},t0=110,n0=40,o0=4,rl=[.5,.7,1,1.4],i0=150,Ts=class{zoom=1;#e;#t;#n;#o;#i=new Set;#r;#s=0;constructor(e){
let n=Wn(e);n("keydown",({code:o,ctrlKey:i,metaKey:r,altKey:s})=>{o in yf&&!i&&!r&&!s&&this.#i.add(o)}),n("keyup",({code:o})=>this.#i.delete(o)),n("blur",()=>this.#i.
clear()),n("pointerdown",o=>this.#f(o)),n("pointermove",o=>this.#d(o)),n("pointerup",o=>this.#h(o)),n("wheel",({deltaY:o,target:i})=>{i===ie.canvas&&this.#p(-Math.
sign(o))}),e.addEventListener("abort",()=>{ie.spectatorTarget=void 0})}get followed(){let e=this.#n??-2;return this.#e&&e>=0?xe(this.#e,e):this.#o&&P(this.#o.kind.
name)}attach(e,n){let o=this.#e;(e.team!==o?.team||e.seat!==o.seat)&&(this.#n=void 0,ie.spectatorTarget=void 0),this.#e=e,this.#t=n,this.#o=void 0}update(){let e=[
...this.#i].flatMap(n=>yf[n]??[]);if(e.length>0){let n=o=>ie[o]+e.reduce((i,r)=>i+r[o]*t0,0);this.#m({x:n("x"),y:n("y")})}if(this.#n??=this.#c(),!this.#o||this.#t?.
entities.get(this.#o.id)!==this.#o){let n=this.#a.filter(({seat:o})=>o>=0&&o===this.#n);this.#o=n.find(o=>o.get("controls.driven"))??n.find(o=>o.kind.traits.controls)??
n[0]}this.#o&&(ie.spectatorTarget=Qe(this.#o))}followNext(){let e=this.#l;this.#n=e.find(n=>n>(this.#n??-2))??e[0],this.#o=void 0}get#a(){return this.#t?.having(
"body.x").filter(e=>!e.remembered)??[]}get#l(){return this.#a.flatMap(({seat:e})=>e<0?[]:e).sort((e,n)=>e-n)}#c(){let e=this.#e;if(!e)return;let n=({seat:i,team:r})=>Ze(
e)?i===e.seat:i>=0&&(Ce(e)||r===e.team),o=this.#a.filter(i=>i.kind.traits.controls&&n(i)).map(({seat:i})=>i);return o.find(i=>e.roster.has(i))??o[0]}#m(e){this.#n=
-2,this.#o=void 0,ie.spectatorTarget=e}#f({target:e,offsetX:n,offsetY:o,clientX:i,clientY:r}){let s=g("minimap"),a=this.#e?.terrain;e===ie.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(e!==s||!a)&&this.#m({x:n/s.clientWidth*a.width,y:o/s.clientHeight*a.height})}#d({clientX:e,clientY:n}){let o=this.#r;if(!o||!o.moved&&q(o.
from,{x:e,y:n})<o0)return;let i=ie.toMap(o.from),r=ie.toMap({x:e,y:n});ie.x+=i.x-r.x,ie.y+=i.y-r.y,this.#m({x:ie.x,y:ie.y}),this.#r={from:{x:e,y:n},moved:!0}}#h({
clientX:e,clientY:n}){let o=this.#r?.moved===!1;if(this.#r=void 0,!o)return;let i=s=>q(Qe(s),ie.toMap({x:e,y:n})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<n0&&
(this.#n=r.seat,this.#o=r)}#p(e){performance.now()-this.#s<i0||(this.#s=performance.now(),this.zoom=rl[S(rl.indexOf(this.zoom)+e,0,rl.length-1)]??1)}};var r0=4,s0=500;function sl(t,e){let n=new AbortController,o=0;e.addEventListener("abort",()=>n.abort());function i(l,d){n.abort();let c=t.leave?[["Back",t.leave]]:
[];pt("Cannot watch",l,...c,["Try again",()=>s(d)])}function r(l,d){let{refusal:c,code:f}=l;c||f!==1001&&f!==1006||o===r0?i(gn(l),d):(setTimeout(()=>s(d),s0*2**
o),o++)}async function s(l){if(e.aborted)return;n.abort(),n=new AbortController;let{signal:d}=n;Oe("opening");try{let c=await t.ticket();d.aborted||a(c,l,d)}catch(c){
if(!(c instanceof Se))throw c;d.aborted||i(bt(c),l)}}function a(l,d,c){let f=new Io({url:vs("watch"),ticket:l,cue:d});Object.assign(window,{viewer:f});let h=new Ts(
c),p=new ks(f,h,{...t,replay:()=>s({})},c),u=new AbortController;c.addEventListener("abort",()=>{f.close(),u.abort()}),f.on("battle",v=>{o=0,u.abort(),u=new AbortController,
uf(f,v,h,p,u.signal)}),f.on("refused",v=>he(new Se(v))),f.on("closed",v=>r(v,a0(f)??d))}s({})}function a0({showing:t,battle:e}){if(!t)return;let{live:n,team:o,seat:i,
speed:r,paused:s}=t;return n?{team:o}:{team:o,seat:i,speed:r,paused:s,tick:e?.view.frame.tick||t.tick}}var al=jt("watch"),ll=(t,e)=>`#${t}=${encodeURIComponent(e)}`,Os=t=>new URLSearchParams(location.hash.slice(1)).get(t),Es=(t,e)=>Object.assign(m("a","watch","Wa\
tch"),{href:ll(t,e)});function bf(t){location.hash=ll("replay",t)}function wf(){let t=["replay","friend"].find(Os);return t?(al.value={way:t,id:Os(t)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Ss=Os("ticket"),vf=new EventTarget;wf();addEventListener("hashchange",()=>{if(Os("ticket")!==
Ss){location.reload();return}wf()&&vf.dispatchEvent(new Event("link"))});function kf(){return Ss&&sl({ticket:async()=>Ss},new AbortController().signal),!!Ss}function Cf(t,e,n){
let o,i=()=>{o?.abort(),o=void 0,al.value=void 0},r=()=>{let s=al.value;if(!s||!t.standing)return;if(t.standing.state==="in_battle"){i(),le("Leave your battle b\
efore you watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},l=async()=>{let{ticket:c,battle:f}=await t.request("watch",a);return a={battle:f},
c},d=()=>{i(),e()};o?.abort(),o=new AbortController,sl({ticket:l,leave:d,linkTo:c=>new URL(ll("replay",c),location.href).href},o.signal)};t.on("standing",()=>{o||
r()}),t.on("battle",i),vf.addEventListener("link",r,{signal:n}),n.addEventListener("abort",()=>{o&&i()})}var Ln=(t,e,n)=>m("div","",m("span","caption",t),m("b","",e),m("span","faint",n)),Mo=t=>m("span",t<0?"loss":"gain",_i(t));function Mf(t,e={}){if(t.unpaid==="pri\
vate")return[Co(Pf)];let{amount:n,earnings:o=[],balance:i,quest:r,item:s}=t,a=o.map(d=>`${P(d.for)} ${d.amount}`).join(" \xB7 "),l=[Ln("Earned",ce(n),a),Ln("Bal\
ance",ce(i),"")];for(let[d,c]of Object.entries({...t.currencies,...t.items}))l.push(Ln(Ae(e.goods,d),Mo(c),""));if(t.brought||t.kept){let d=c=>l0(c,e.goods);l.push(
Ln("Brought home",d(t.kept),`You took in: ${d(t.brought).toLowerCase()}`))}return t.rated&&l.push(Ln("New rating",String(t.rating),Mo(t.rating_change??0))),r&&l.
push(Ln("Quest",t.completed?"Completed":"Not completed",e.quest??"")),s&&l.push(Ln("Prize",Ae(e.goods,s),"")),t.unpaid&&l.push(Co(d0(t))),t.spared&&l.push(Co("A\
 server fault kept your side from playing, so this costs you no rating.")),l}function l0(t,e){return Object.entries(t??{}).map(([o,i])=>`${Ae(e,o)} \xD7 ${i}`).
join(" \xB7 ")||"Nothing"}var xf="Giving up earns nothing.",Pf="A private battle pays nothing and changes no rating.",Co=t=>m("p","unpaid",t);function d0({unpaid:t,
seconds:e,least_seconds:n=0}){let o=_o(n),i=_o(Math.min(e,n-1));return{forfeit:xf,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"\
With bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${o}.`,short_stay:`\
You played for ${i}, and it takes at least ${o} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays\
 nothing for this outcome.",inventory_full:"You had no room for some of the items that you earned.",wallet_full:"Your wallet is full, so it could not take all t\
hat you earned."}[t??""]??"This battle pays nothing."}function Tf({reason:t,result:e},n=!1){return n?[Co(Pf)]:t==="forfeited"?[Co(xf)]:e||t==="settled"?[]:[Co("\
A battle that is stopped pays nothing and changes no rating.")]}function Sf(t,e,{standing:n,reward:o,titles:i,isPrivate:r}){let{result:s,reason:a,message:l}=e,d=m0(t,e,o);x(g("verdict"),d),g("verdict").dataset.verdict=d;let f=s?
h0(t,s):a==="settled"?"The battle goes on without you":"";x(g("verdict-detail"),l?ze(l):f),x(g("verdict-explanation"),s?.explanation??""),g("verdict-explanation").
hidden=!s?.explanation,g("replay").hidden=a!=="finished"&&a!=="stopped",g("replay").onclick=()=>bf(t.id),g("honours").replaceChildren(...s?pf(t,s):[]);let h=s??
n;g("results").replaceChildren(...h?xs(t,h):[]),g("results").hidden=!h,g("reward").replaceChildren(...o?Mf(o,i):Tf(e,r)),Oe("result")}var c0={win:"Victory",draw:"\
Draw",loss:"Defeat"};function m0(t,{result:e,reason:n},o){return o?.outcome==="late"?"Battle over":n==="settled"?c0[o?.outcome??""]??"Out of the battle":e?f0(t,
e):n==="forfeited"?"Surrendered":"Battle stopped"}function f0(t,{winner:e,tied:n,scores:o}){if(Ce(t))return e<0?"Draw":"Battle over";if(e===t.team)return"Victor\
y";if(e<0&&(n?.includes(t.team)??!0))return"Draw";let i=bi(o,t.team);return ft(t.scene)&&i>1?`${Ht(i)} place`:"Defeat"}function h0(t,{winner:e,tied:n}){if(n)return`${new Intl.
ListFormat("en").format(n.map(i=>ht(t,i)))} tie for first`;if(e<0)return"";let o=ht(t,e);return ft(t.scene)?`${o} wins`:`${o} ${e<t.scene.teams?"hold":"take"} t\
he field`}var Of=new H("last-battle"),Ef=()=>!g("verdict").closest("[data-screen]")?.hidden,Ds=class{constructor(e,n){this.client=e;e.on("battle",i=>this.#n(i)),e.on("ros\
ter",i=>this.#n(i)),e.on("standing",()=>{e.battle&&this.#n(e.battle)}),e.on("reward",i=>this.#o(i));let o=()=>{this.#e?.ended&&!Ef()&&this.#t(void 0)};addEventListener(
"pagehide",o,{signal:n})}client;#e=Of.value;show(e,n){let o=this.#e;return o?.id!==e.battle||o.player!==this.client.welcome?.player.id?!1:(this.#t({...o,ended:e,
standing:n?vo(n.view):o.standing}),this.#a(),(e.result||e.reason==="settled")&&!o.reward&&!o.isPrivate&&this.#s(o),o.reward&&!o.titles&&this.#r(o.reward),!0)}resume(){
return this.#e?.ended!==void 0&&this.show(this.#e.ended)}#t(e){this.#e=e,Of.value=e}#n({id:e,seat:n,team:o,scene:i,roster:r}){let{game:s,mode:a,teams:l,seats:d,
parameters:c,absence:f}=i,h=this.#e?.id===e?this.#e:void 0;this.#t({id:e,seat:n,team:o,scene:{game:s,mode:a,teams:l,seats:d,parameters:c,absence:f},player:this.
client.welcome?.player.id,occupants:r.size>0?[...r.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#o(e){this.#i(
e.battle,{reward:e}),this.#e?.ended&&this.#r(e)}#i(e,n){this.#e?.id===e&&(this.#t({...this.#e,...n}),Ef()&&this.#a())}#r({battle:e,game:n,quest:o,currencies:i,items:r,
brought:s,kept:a}){!o&&!i&&!r&&!s&&!a||this.client.request("catalog",{game:n}).then(l=>{let d={quest:l.quests?.find(({name:c})=>c===o)?.title,goods:ln(l)};this.#i(
e,{titles:d})},()=>{})}#s({id:e,scene:n}){this.client.request("history",{game:n.game}).then(({battles:o})=>{let i=o?.find(({battle:r})=>r===e);i&&this.#o(i)},()=>{})}#a(){
let e=this.#e;if(!e?.ended)return;let n=e.occupants.map(i=>i.seat===e.seat?{...i,away:!1}:i),o=new Map(n.map(i=>[i.seat,i]));Sf({...e,roster:o,teamOf:i=>Ao(i,e.
scene.teams)},e.ended,e)}};var xo=new H("wish"),wi=new H("awaits-seat");async function cn(t,e){xo.value=e,e.way==="queue"?await t.request("queue",{game:e.game,mode:e.mode}):e.way==="attem\
pt"?await t.request("attempt",{game:e.game,quest:e.quest}):(wi.value=!0,Oe("joining"),t.play(e.game,e.mode,e))}var p0=.026;function Df(t,e,n,o,i,r){let s=new hn(e.view),a=g("panels");a.replaceChildren();let l=tt(e.scene.game);o.zoom=l.zoom??1;let d=l.open({battle:e,view:s,
camera:o,sound:i,input:n,panels:a}),c=new ko(e,s,i),f=Xm(t,e,r);n.bindings=d.bindings;let h=0;Cs(s,r,(p,u)=>{h=ne(h,Math.min(p,yi),.02),h>p0&&(o.pixelBudget=o.canvas.
width*o.canvas.height/2,h=0),o.fit(),s.advance(u),d.frame(p);let{left:v,right:B,top:A,bottom:$}=o.bounds;e.controls.look(o.x,o.y,B-v,$-A),n.aim(),f(),c.update(t.
ping,n.held.includes("scoreboard"))})}var Ls=new H("battle"),Lf=()=>Ls.value,Bs=class{constructor(e,n,o){this.client=e;this.showHub=n;this.#n=new Ds(e,o),e.on("battle",i=>this.#i(i)),e.on("ended",i=>this.#s(
i)),e.on("refused",i=>this.#a(i)),e.on("standing",({other:i,code:r})=>{(i||r)&&(xo.value=void 0)}),o.addEventListener("abort",()=>this.#r()),g("change").onclick=
n,g("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){if(Ls.value=void 0,g("again").hidden=!xo.value,wi.value){this.#o();return}this.#n.resume()||this.
showHub()}#o(){let e=xo.value;e?.way!=="play"&&this.showHub(),e&&cn(this.client,e).catch(he)}#i(e){let{client:n}=this,o=this.#t?.battle,i=o?.id!==e.id&&!o?.leadsTo(
e);if(o&&(i||o.team!==e.team)&&this.#r(),Ls.value=e.id,wi.value=void 0,!this.#e){let r=new AbortController;this.#e={input:new io(n,ie,g("minimap"),r.signal),stop:r},
of(n,r.signal),tf(n,r.signal),af(n,r.signal)}this.#t?.stop.abort(),this.#t={battle:e,stop:new AbortController},Df(n,e,this.#e.input,ie,st,this.#t.stop.signal)}#r(){
let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=void 0,this.#e=void 0,e}#s(e){Ls.value=void 0;let n=this.#r();g("again").hidden=
!xo.value,!(e.reason!=="left"&&this.#n.show(e,n))&&(this.showHub(),e.message&&le(ze(e.message)))}#a(e){if(wi.value=void 0,this.#e)return;let n=Gn(e);/^(unknown|bad)_/.
test(e.code)?pt("No such battle",n,["Choose again",this.showHub]):pt("No seat",n,["Try again",()=>this.#o()],["Back",this.showHub])}};var As=class{constructor(e,n){this.client=e;this.box=n;Object.assign(this.element,{id:"whisper-to",ariaLabel:"Whisper to",required:!0}),this.element.append(new Option(
"Whisper to\u2026","")),this.element.onchange=()=>this.#i(this.element.value),n.addEventListener("focus",()=>{this.#o||=this.#n!==""}),this.element.onfocus=()=>this.
offerFriends()}client;box;element=m("select","entry");#e=new Map;#t=new Map;#n="";#o=!1;offerFriends(){for(let e of this.client.friends?.friends??[])this.#s(e)}get chosen(){
return this.#n}choose(e){this.#s(e),this.#i(e.id)}note({from:e,to:n}){if(!n)return;let o=e.id===this.client.welcome?.player.id?n:e;this.#s(o),!this.#o&&document.
activeElement!==this.box&&this.box.value===""&&this.#r(o.id)}#i(e){this.#o=!0,this.#r(e)}#r(e){this.#n!==""&&(this.#t.set(this.#n,this.box.value),this.box.value=
this.#t.get(e)??""),this.#n=e,this.element.value=e}#s(e){let n=this.#e.get(e.id)??this.element.appendChild(new Option("",e.id));n.text=Gi(e),this.#e.set(e.id,n)}};var u0=5e3,dl=new H("chat-read",Ge),Po=class{constructor(e,n,o,{client:i,signal:r,select:s}){this.channel=e;this.button=E("",()=>s(this),n,this.#e),this.button.
dataset.channel=e,this.list=Object.assign(m("ol","lines"),{id:`${e}-lines`,role:"log"}),this.log=new wo(i,this.list,r),this.box=Fe({id:`${e}-line`,ariaLabel:"Yo\
ur message",placeholder:o,autocomplete:"off"}),this.form=m("form","form",this.box,m("button","small","Send")),this.pane=m("div","chat-pane",this.list,this.form)}channel;button;pane;list;log;box;form;#e=m(
"span","unread");#t=0;get unread(){return this.#t}set unread(e){this.#t=e,x(this.#e,e>0?String(Math.min(e,99)):"")}},Rs=class{constructor(e,n,o){this.client=e;this.
clan=n;this.signal=o;let i={client:e,signal:o,select:c=>this.#r(c)};this.#e={lobby:new Po("lobby","Lobby","Say something",i),party:new Po("party","Party","To yo\
ur party",i),clan:new Po("clan","Clan","To your clan",i),whisper:new Po("whisper","Whispers","Whisper",i)};let{lobby:r,party:s,clan:a,whisper:l}=this.#e,d=Object.
values(this.#e);this.#t=new As(e,l.box),l.form.prepend(this.#t.element),a.pane.prepend(this.#n);for(let c of d)c.form.onsubmit=f=>{f.preventDefault(),c.log.send(
c.channel,c.box,c===l?this.#t.chosen:void 0)};g("chat").replaceChildren(m("div","tabs",...d.map(c=>c.button)),...d.map(c=>c.pane)),this.#o=r,this.#r(r),this.#l(
s,e.party?.id!==void 0),this.#l(a,!1),e.on("chat",c=>this.#c(c)),e.on("party",({id:c})=>this.#l(s,c!==void 0)),e.on("reconnected",()=>{this.#d(l),this.#d(a)}),n.
onChange(()=>this.#f(),o),this.#d(l)}client;clan;signal;#e;#t;#n=Object.assign(m("bdi","clan-message"),{title:"Message of the day"});#o;#i;show(){this.#r(this.#o)}whisperTo(e){
this.#t.choose(e),this.#r(this.#e.whisper),this.#e.whisper.box.focus()}#r(e){this.#o=e;for(let n of Object.values(this.#e))n.button.ariaPressed=String(n===e),n.
pane.hidden=n!==e;this.#t.offerFriends(),e.list.scrollTop=e.list.scrollHeight,this.#s(e)}#s(e){e.unread=0,e.log.lastId&&(dl.value={...dl.value,[this.#a(e)]:e.log.
lastId})}#a({channel:e}){return`${this.client.welcome?.player.id} ${e}`}#l(e,n){e.button.hidden=!n,!n&&(e.log.clear(),e.box.value="",e.unread=0,e===this.#o&&this.#r(
this.#e.lobby))}#c(e){let n=Object.values(this.#e).find(({channel:o})=>o===e.channel);n&&(n.log.receive(e),this.#t.note(e),n===this.#o?this.#s(n):!this.#m(e)&&n!==
this.#e.lobby&&n.unread++)}#m({from:e}){return e.id===this.client.welcome?.player.id}#f(){let e=this.clan.status?.clan;x(this.#n,e?.message??""),e?.id!==this.#i&&
(this.#i=e?.id,this.#l(this.#e.clan,!1),this.#l(this.#e.clan,e!==void 0),this.#d(this.#e.clan))}async#d(e){if(e.button.hidden||this.signal.aborted)return;let n;
try{n=await e.log.loadHistory(e.channel)}catch{setTimeout(()=>this.#d(e),u0);return}for(let i of n)this.#t.note(i);if(e===this.#o){this.#s(e);return}let o=n.findIndex(
({id:i})=>i===dl.value?.[this.#a(e)]);e.unread=n.slice(o+1).filter(i=>!this.#m(i)).length}};var Bf=300,g0=5e3,qs=class{constructor(e,n){this.client=e;this.signal=n;e.on("clan_changed",()=>this.invalidate()),e.on("reconnected",()=>this.invalidate()),e.on(
"profile",({clan_tag:o})=>{this.status&&o!==this.status.clan?.tag&&this.invalidate()})}client;signal;status;#e=new EventTarget;#t=!0;#n=!1;onChange(e,n){this.#e.
addEventListener("change",e,{signal:n})}set(e){this.status=e,this.#e.dispatchEvent(new Event("change"))}invalidate(){this.#t=!0,setTimeout(()=>this.refreshIfStale(),
Bf)}async refreshIfStale(){if(!this.#t||this.#n||this.signal.aborted||g("hub").hidden)return;this.#t=!1,this.#n=!0;let e=Bf;try{this.set(await this.client.request(
"clan_status"))}catch{this.#t=!0,e=g0}this.#n=!1,setTimeout(()=>this.refreshIfStale(),e)}};var y0={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},$s=class{constructor(e,n,o,i,r,s){this.client=e;this.game=n;this.economy=o;
this.host=i;this.signal=r;this.profile=s;this.skin=tt(n.name),this.kinds={...n.kinds,...o.kinds},this.items=o.items??[],this.titles=ln(o);let a=l=>{this.profile=
l};e.on("profile",a,r)}client;game;economy;host;signal;profile;skin;kinds;items;titles;get career(){return this.profile.careers?.[this.game.name]??y0}reactive(e,n){
let o=m("div",e,...n()),i=JSON.stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&o.replaceChildren(...n()),i=JSON.stringify(this.profile)};return this.
client.on("profile",r,this.signal),o}item(e){return this.items.find(n=>n.name===e)}levelOf(e){return this.career.items?.[e.name]??0}moneyIn(e){return e===qt?this.
profile.balance:ui(this.profile.currencies,e)}countOf(e){return ui(this.career.inventory,e.name)}stockOf(e){return`${this.countOf(e).toLocaleString("en")} of ${e.
stack.toLocaleString("en")}`}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.
kinds)}modeTitle(e){return this.game.modes?.find(n=>n.name===e)?.title??P(e)}questTitle(e){return this.economy.quests?.find(n=>n.name===e)?.title??P(e)}};var Af=()=>E("secondary",ve,"Cancel");function Rf(t,{name:e,title:n}){let o=async({password:r=""})=>{await t.request("unlink",{method:e,password:r}),ve(),le("Th\
at way to sign in is removed.")},i=e==="password"?[yn("Password")]:[];it(`Remove ${n}?`,m("p","","It will no longer sign in to this account, and your other devi\
ces will be signed out."),pe({id:"unlink",label:"Remove",look:"secondary danger"},o,...i),Af())}function qf(t,e,n){let o=async({name:s="",password:a=""})=>{let l=t.
next("closed");try{await t.request("delete_account",{name:s,password:a})}catch(d){if(!(d instanceof Se&&d.code==="closed")||(await l).refusal?.code!=="bad_token")
throw d}n()},i=[Je("Type your name",{name:"name",required:!0,autocomplete:"off",spellcheck:!1})];e.methods?.includes("password")&&i.push(yn("Password"));let r=[
te({name:e.name})," and all that it owns will be erased. Nobody can undo this."];it("Delete your account?",m("p","","The account ",...r),pe({id:"confirm-deletio\
n",label:"Delete for good",look:"secondary danger"},o,...i),Af())}var X=(t,e="")=>m("header","heading",m("h3","",t),m("p","faint",e));function Bn(t,e,n=""){return Object.assign(e,{disabled:t,title:t?n:""})}function _e(t){let e=m(
"div","stack"),n=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await t())}catch(o){e.replaceChildren(m("p","refus\
al",bt(o)),E("small",n,"Try again"))}};return n(),e}var at=class{constructor(e){this.titles=e;let n=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",n,this.#e))}titles;element;#e=m("tbody","");add(e,n=""){this.#e.append(this.#t("td",n,e))}#t(e,n,o){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",n,...o.map((r,s)=>m(e,i(s),r)))}};function zs(t,e,n){return _e(async()=>{let o=new at(t),i,r=async()=>{let l;
do{let d=await n(i);l=d.rows,i=d.next}while(l.length===0&&i);for(let d of l)o.add(d);return s.hidden=!i,l.length},s=Z("small",r,"Show older");return await r()>0?
[o.element,s]:[m("p","faint",e)]})}var cl={name:"account",title:"Account",open:t=>[_e(async()=>{let e=await zo(location.href);return[t.reactive("stack",()=>[...b0(t,e),w0(t,e),k0(t),C0(t),v0(t)])]})]},
To=(t,e,...n)=>m("section","panel box",X(t,e),...n);function b0({client:t,profile:e},n){let o=a=>e.methods?.includes(a),i=async a=>{let l=await Vi(a,"link");l&&
(await t.request("link",l),le("You can now sign in to this account from anywhere."))},r=n.filter(({name:a,start:l})=>l&&!o(a)).map(a=>Z("secondary provider",()=>i(
a),`Continue with ${a.title}`));if(!o("password")&&n.some(({name:a})=>a==="password")){let a=async({name:l="",password:d=""})=>{await t.request("link",{method:"\
password",name:l,password:d}),le("You can now sign in with this name and password.")};r.unshift(pe({id:"link",label:"Register"},a,Vn(e.name),Go("Password")))}let s=[];
if(r.length>0&&e.guest?s.push(To("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you own.",...r)):r.length>0&&
s.push(To("Add a way to sign in","",...r)),o("password")){let a=async({old:d="",password:c=""})=>{await t.request("change_password",{old:d,new:c}),le("Your pass\
word is changed.")},l=[yn("Present password","old"),Go("New password")];s.push(To("Password","Changing it signs out your other devices.",pe({id:"change-password",
label:"Change"},a,...l)))}return s}function w0({client:t,profile:e},n){let o=e.methods??[],i=s=>n.find(a=>a.name===s),r=o.map(s=>{let a=i(s)??{name:s,title:P(s)},
l=!o.some(c=>c!==s&&i(c)),d=E("small",()=>Rf(t,a),"Remove");return d.dataset.unlink=s,m("div","linked-login",a.title,Bn(l,d,"Add another way first."))});return r.
length>0?To("Your ways to sign in","The last one cannot be removed.",...r):""}function v0({client:t,profile:e,host:n}){let i=Object.assign(E("secondary danger",
()=>qf(t,e,()=>n.session.signOut("Your account is deleted.")),"Delete account"),{id:"delete-account"});return To("Delete your account","This erases it with all \
that it owns.",m("div","actions",i))}function k0({client:t,profile:e}){let n=async({name:i=""})=>{let r=await t.request("rename",{name:i});le(`You are now ${r.name}\
.`)},o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return To("Name",o,pe({id:"rename",label:"Rename"},
n,Vn(e.name)))}function C0({client:t,profile:e,host:n}){let{session:o}=n,i=()=>e.guest?ya(e.name,()=>o.signOut()):o.signOut(),r=async()=>{await t.request("sign_\
out_everywhere"),le("Your other devices are signed out.")},s=Object.assign(E("secondary",i,"Sign out"),{id:"sign-out"}),a=e.guest?Object.assign(E("secondary",()=>o.
switchPlayer(),"Switch player"),{id:"switch-player"}):Z("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var $f={name:"arena",title:"Arena",appliesTo:({quests:t})=>!!t?.length,open:t=>[t.reactive("stack",()=>M0(t))]},ml=({career:t},e)=>(t.quests?.[e]?.completed??0)>
0;function M0(t){let e=t.economy.quests??[],n=e.filter(({name:i})=>ml(t,i)).length,o=m("div","bar progress");return re(o,n/e.length),[X("Arena",`Set battles aga\
inst bots. You have completed ${n} of ${e.length}.`),o,m("div","wares",...e.map(i=>x0(t,i)))]}function x0(t,e){let n=t.career.quests?.[e.name],o=(e.needs??[]).filter(
d=>!ml(t,d)).map(d=>`\u201C${t.questTitle(d)}\u201D`),i=ml(t,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>T0(d,n))],s=()=>cn(t.client,
{way:"attempt",game:t.game.name,quest:e.name}),a="";i?a=m("span","tag gain","Completed"):n&&(a=m("span","tag",we(n.attempts,"attempt")));let l=m("article",`pane\
l ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",t.modeTitle(e.mode))),a),m("div","stack tight",m("p","faint",
e.story),m("ul","",...r)),m("footer","",m("span","",...i?[ce(e.repeat)]:P0(t,e),...dn(" and ",i?e.repeat_gives:e.gives,t.titles)),o.length>0?m("span","faint",`A\
fter ${o.join(" and ")}`):Z("small bright",s,i?"Again":"Start")));return l.dataset.quest=e.name,l}function P0(t,e){let n=t.item(e.item);if(n&&t.levelOf(n)===0)return[
ce(e.reward),` and ${n.title}`];if(!n?.price||n.starter)return[ce(e.reward)];let o=m("span","faint",` with the price of ${n.title}, which you own`);return n.currency?
[ce(e.reward)," and ",$t(n.price,n.currency,t.titles),o]:[ce(e.reward+n.price),o]}function T0({statistic:t,at_least:e,at_most:n},o){let i=[e?`at least ${e}`:"",
n===void 0?"":`at most ${n}`],r=o?.last?.[t],s=r!==void 0&&r>=(e??0)&&r<=(n??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);return m("li","",
`${P(t)}: ${i.filter(Boolean).join(", ")}`,a)}var zf={name:"bank",title:"Bank",appliesTo:({daily_grant:t,rewards:e,items:n,quests:o,counted_items:i,bundles:r,currencies:s=[]})=>t>0||s.length>1||[e,n,o,i,r].
some(a=>a?.length),open:t=>[...t.economy.daily_grant>0?[X("Bank"),S0(t)]:[],X("Ledger","Everything that has changed your money or your items."),t.reactive("",()=>[
O0(t)])]};function S0(t){let{client:e,game:n,economy:o,signal:i}=t,r=Object.assign(Z("primary",()=>e.request("bank",{game:n.name}),"Claim"),{id:"claim"}),s=m("s\
pan","faint"),a=()=>{let c=t.career.next_grant-Date.now()/1e3;r.hidden=c>0,x(s,c>0?`Claimed. The next is due in ${gt(c)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,i);let l=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(l));let d=m("div","",m("span","caption","Daily grant"),m("b","",ce(o.daily_grant)),
s);return m("div","panel figures grant",d,r)}function O0(t){return zs(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:n,next:o}=await t.
client.request("ledger",{before:e});return{rows:(n??[]).map(r=>[yt(r.time),E0(t,r),r.amount?Mo(r.amount):"",ce(r.balance)]),next:o}})}function E0(t,e){let n=e.game===
t.game.name?t.titles:void 0,o=gi(e.currencies??{},t.titles),i=gi(e.items??{},n),r=o.length>0&&i.length>0?", ":"",s=m("div","",...o,r,...i);return m("div","ledge\
r-line",m("bdi","",A0(t,e)),s)}function D0(t,{game:e,mode:n,quest:o}){let i=e===t.game.name;return o?`Quest: ${i?t.questTitle(o):P(o)}`:n?`Battle: ${t.client.welcome?.
games?.find(({name:s})=>s===e)?.modes?.find(({name:s})=>s===n)?.title??P(n)}`:"Battle"}var L0=new Map([["buy","Bought"],["upgrade","Upgraded"],["sell","Sold"],[
"consume","Used"]]),B0=new Map([["brought","Taken into battle"],["kept","Brought home"],["earned","Earned in battle"]]);function A0(t,e){let{kind:n,detail:o="",
reason:i}=e;if(n==="bank")return"Daily grant";if(n==="battle")return D0(t,e);let r=L0.get(n);if(r){let[a,l=""]=o.split("/");return`${r}: ${Ae(a===t.game.name?t.
titles:void 0,l)}`}let s=B0.get(n);return[s??P(n),i||(s?"":o)].filter(Boolean).join(": ")}async function zt({client:t,host:e},n,...o){e.clan.set(await t.request(n,...o))}function ut(t,e,n,o,...i){return Z(e,()=>zt(t,o,...i),n)}function So({host:t},e,n,o){
let i=m("div","stack clan-part"),r,s=new AbortController,a=()=>{let{status:l}=t.clan;!l||o.aborted||r===JSON.stringify([e(l)])||(r=JSON.stringify([e(l)]),s.abort(),
s=new AbortController,i.replaceChildren(...n(l,s.signal)))};return a(),t.clan.onChange(a,o),o.addEventListener("abort",()=>s.abort()),i}var Is=({name:t,tag:e})=>te(
{name:t,clan_tag:e}),Fs=({size:t,open:e})=>`${t} of ${Ye.clanMembers} members. ${e?"Anybody can join.":"New members apply or are invited."}`,vi=(t,e,...n)=>m("s\
ection","panel box",X(t,e),...n),ki=(...t)=>m("div","row-actions",...t);var If=["member","officer","leader"];function Ff(t,e,n){let o=i=>So(t,({clan:r})=>r,({clan:r})=>r?i(r):[],n);return[o(i=>[m("header","heading",m("h3","",Is(i)),
m("p","faint",Fs(i))),i.message?Object.assign(m("bdi","panel clan-message",i.message),{id:"clan-message"}):"",...R0(t,i),q0(t,i,e)]),e==="member"?"":z0(t),o(i=>[
m("div","actions",...I0(t,i,e))])]}function Ns(t,e,n,o,i){return E(t,()=>mt(n,o,e,()=>i().catch(he)),e)}function R0(t,{applicants:e,invited:n}){let o=(i,r,s)=>{
let a=new at(["Player","#"]);for(let l of r??[])a.add([te(l),ki(...s(l.id))]);return r?.length?[X(i),a.element]:[]};return[...o("Applicants",e,i=>[ut(t,"small b\
right accept","Accept","clan_invite",{player:i}),ut(t,"small refuse","Refuse","clan_remove",{player:i})]),...o("Invited",n,i=>[ut(t,"small","Withdraw","clan_rem\
ove",{player:i})])]}function q0(t,{members:e},n){let o=new at(["Member","Role","#"]);for(let i of e??[]){let r=i.id===t.profile.id,s=r?[]:$0(t,i,n);o.add([te({name:i.
name}),P(i.role),ki(...s)],r?"own":"")}return Object.assign(o.element,{id:"clan-members"})}function $0(t,e,n){let{id:o,name:i}=e,r=[E("small whisper",()=>t.host.
whisperTo(e),"Whisper")];if(n==="leader"&&e.role==="member"&&r.push(ut(t,"small promote","Promote","clan_promote",{player:o,role:"officer"})),n==="leader"&&e.role===
"officer"){let s=()=>zt(t,"clan_promote",{player:o,role:"leader"});r.push(Ns("small lead","Make leader","Pass the lead to this officer?",i,s),ut(t,"small demote",
"Demote","clan_promote",{player:o,role:"member"}))}if(If.indexOf(n)>If.indexOf(e.role)){let s=()=>zt(t,"clan_remove",{player:o});r.push(Ns("small remove","Remov\
e","Remove this member?",i,s))}return r}function z0(t){let e=async({name:i=""})=>{let r=await t.client.request("online"),s=[...t.client.friends?.friends??[],...r.
players??[]],a=new Set(s.filter(l=>l.name===i.trim()).map(({id:l})=>l));await zt(t,"clan_invite",{name:i}).catch(l=>{let[d]=a;if(l.code!=="not_found"||!d||a.size>
1)throw l;return zt(t,"clan_invite",{player:d})})},n=async({message:i=""})=>{await zt(t,"clan_edit",{message:i}),le(i.trim()?"The message of the day is set.":"T\
he message of the day is removed.")},o=t.host.clan.status?.clan?.message??"";return vi("For officers","",pe({id:"invite-to-clan",label:"Invite"},e,Je("Invite a \
player by name",{name:"name",required:!0,autocomplete:"off"})),pe({id:"set-clan-message",label:"Set",keepsText:!0},n,Je("Message of the day",{name:"message",value:o,
autocomplete:"off"})))}function I0(t,e,n){let o=n==="leader",i="To return, you will have to join again.";e.size===1?i="You are its last member, so the clan will\
 end.":o&&(i="The officer, or else the member, who joined first will lead it.");let r=Ns("secondary leave","Leave","Leave this clan?",i,()=>zt(t,"clan_leave"));
if(!o)return[r];let s=e.open?"Ask for applications":"Let anybody join";return[ut(t,"secondary open",s,"clan_edit",{open:!e.open}),r,Ns("secondary disband","Disb\
and","Disband this clan?","Its chat and its scores will be gone for good.",()=>zt(t,"clan_disband"))]}var js={name:"clan",title:"Clan",open:t=>[_e(async()=>{t.host.clan.set(await t.client.request("clan_status"));let e=({clan:n})=>n?.members?.find(({id:o})=>o===t.
profile.id)?.role;return[So(t,n=>[n.clan?.id,e(n)],(n,o)=>{let i=e(n);return i?Ff(t,i,o):F0(t,o)},t.signal)]})]};function F0(t,e){return[X("Clan","A clan has it\
s own chat, a tag beside its members' names, and a place on the leaderboard."),So(t,n=>n,n=>N0(t,n),e),H0(t,e),_0(t)]}function N0(t,{invitations:e,applications:n}){
let o=({id:s},a)=>ut(t,"small decline",a,"clan_decline",{clan:s}),i=({id:s})=>ut(t,"small bright join","Join","clan_join",{clan:s}),r=(s,a,l)=>a?.length?[X(s),Nf(
t,a,l)]:[];return[...r("Invitations",e,s=>[i(s),o(s,"Decline")]),...r("Your applications",n,s=>[o(s,"Withdraw")])]}function Nf(t,e,n){let o=new at(["Clan","#Mem\
bers","#"]);for(let i of e){let r=E("clan-link",()=>j0(t,i),Is(i));o.add([r,String(i.size),ki(...n(i))])}return o.element}function j0({client:t},e){let n=_e(async()=>{
let o=await t.request("clan",{clan:e.id}),i=(o.members??[]).map(r=>m("li","",te(r)," ",m("span","faint",P(r.role))));return[m("p","faint",Fs(o)),m("ul","clan-ro\
ll",...i)]});it(e.name,n,m("div","actions",E("secondary",ve,"Close")))}function H0(t,e){let n=Object.assign(m("div","stack"),{id:"clans-found"}),o=new AbortController;
e.addEventListener("abort",()=>o.abort());let i=(l,{applications:d,invitations:c})=>{if(d?.some(({id:h})=>h===l.id))return m("span","faint","Applied");if(l.size>=
Ye.clanMembers)return m("span","faint","Full");let f=l.open||c?.some(({id:h})=>h===l.id)?"Join":"Apply";return ut(t,"small bright join",f,"clan_join",{clan:l.id})},
r=l=>{o.abort(),o=new AbortController;let{signal:d}=o,c=async()=>{let f=(await t.client.request("clan_search",{query:l})).clans??[];return f.length===0?[m("p","\
faint",l?"No clan's name or tag starts like that.":"There are no clans yet.")]:[So(t,p=>p,p=>[Nf(t,f,u=>[i(u,p)])],d)]};n.replaceChildren(_e(c))};r("");let s=Je(
"Name or tag",{name:"query",maxLength:Ye.name,autocomplete:"off"}),a=pe({id:"find-clan",label:"Search",keepsText:!0},async l=>r(l.query??""),s);return vi("Find \
a clan","",a,n)}function _0({client:t,host:e}){return vi("Found a clan","You will be its leader.",pe({id:"create-clan",label:"Found"},async({name:o="",tag:i=""})=>e.
clan.set(await t.request("clan_create",{name:o,tag:i})),Je("Name",{name:"name",required:!0,autocomplete:"off"}),Je(`Tag, ${Ye.leastClanTag} to ${Ye.clanTag} cha\
racters`,{name:"tag",required:!0,autocomplete:"off"})))}var jf=t=>t.toLocaleString("en",{maximumFractionDigits:t<10?1:0});function Ci(t,e,{about:n,next:o,controls:i}){let r=f=>t.skin.statsOf(f,t.kinds),s=t.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},l=Object.entries(r(t.kindOf(e))).flatMap(([f,h])=>{let p=m("div","bar");re(p,h/Math.max(1,h,...s.map(B=>B[f]??0)));
let u=jf(h),v=jf(a[f]??h);return[m("span","caption",f),p,m("span","",u,m("span","gain",u===v?"":` \u2192 ${v}`))]}),d=m("header","",t.portraitOf(e),m("div","",m(
"b","",e.title),n)),c=m("article","panel ware",d,m("div","measures",...l),m("footer","",...i));return c.dataset.item=e.name,c}var Mi=t=>t.summarizeDeck?"deck":"loadout",fl=(t,e)=>t.filter(n=>n===e).length;function Hf(t,e,{max:n,copies:o},i="loadout"){return fl(t,e)>=o?o===1?`It is in y\
our ${i}`:`At most ${o} of a kind`:t.length>=n?`Your ${i} is full`:void 0}var hl=(t,e)=>t.filter((n,o)=>o!==e),_f=(t,e)=>[...t.slice(e,e+1),...hl(t,e)];function Hs(t,e,n){let o=Nn();return async(i=1)=>{let r={game:t.game.name,item:n.name,key:`${o}/${i}`},s=await t.client.request(e,i===1?r:{...r,count:i});return o=
Nn(),s}}var pl=(t,e)=>`${P(t)} ${e?"for ":""}`;function Gf(t,{price:e,currency:n=qt}){let o=e-t.moneyIn(n),i=n===qt?"":` ${Ae(t.titles,n)}`;return o>0?`You need\
 ${o} more${i}`:""}function xi(t,e,n,o){let i=Hs(t,e,n),r=t.economy.bundles?.some(({name:c})=>c===n.name),s=async()=>{let c=await i();r&&Uf(t,n,c)},a=pl(e,o.currency),
l=$t(o.price,o.currency,t.titles),d=Gf(t,o);return Bn(!!d,Z(`small bright ${e}`,s,a,l),d)}function _s(t,e,n,{price:o,currency:i,most:r}){let s=Hs(t,e,n),a=Fe({type:"\
number",min:"1",max:String(Math.max(r,1)),value:"1",required:!0});a.ariaLabel=`How many to ${e}: ${n.title}`,a.hidden=r<2;let l=m("span",""),c=Z(e==="buy"?"smal\
l bright buy":"small sell",()=>s(a.valueAsNumber),pl(e,i),l),f=p=>r<1?"You have no room for more":a.validity.valid?e==="buy"?Gf(t,{price:p,currency:i}):"":`Ente\
r a number from 1 to ${r}`,h=()=>{let p=o*(a.validity.valid?a.valueAsNumber:1);l.replaceChildren($t(p,i,t.titles));let u=f(p);Bn(!!u,c,u)};return a.addEventListener(
"input",h),h(),m("span","counted-trade",a,c)}function Wf(t,e,{price:n,currency:o}){let i=Hs(t,"sell",e),r=()=>i().catch(he);return E("small sell",()=>mt(`Sell ${e.
title}?`,"Its upgrades go with it.","Sell",r),pl("sell",o),$t(n,o,t.titles))}function Vf(t,e,n){let o=Hs(t,"consume",e);return Z("small bright consume",async()=>{
let r=await o();n&&Uf(t,e,r)},n?"Open":"Use")}function Uf(t,e,{amount:n,currencies:o,items:i}){let r=Object.entries({[qt]:n,...o,...i}),s=Dn(Object.fromEntries(
r.filter(([,l])=>l>0)),t.titles),a=s.length>0?m("p","gains","You got ",...s,"."):m("p","","It was empty.");it(e.title,a,m("div","actions",E("secondary",ve,"OK")))}var Kf={name:"headquarters",title:"Headquarters",appliesTo:({items:t})=>!!t?.length,open:t=>[new ul(t).element]},ul=class{constructor(e){this.context=e;this.element=
e.reactive("stack",()=>this.#o())}context;element;#e;get#t(){return this.#e??this.context.career.loadout??[]}async#n(e){let{client:n,game:o,economy:i}=this.context;
if(this.#e=e,this.element.replaceChildren(...this.#o()),!(e.length<i.loadout.min))try{await n.request("equip",{game:o.name,loadout:e})}catch(r){he(r),this.#e===
e&&(this.#e=void 0),this.element.replaceChildren(...this.#o())}}#o(){let{context:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);
let{min:n,max:o}=e.economy.loadout,{length:i}=this.#t,r=Mi(e.skin),s=this.#t.flatMap(f=>e.item(f)??[]).map(f=>e.kindOf(f)),a=e.items.filter(f=>e.levelOf(f)>0),l=[
"You take these into battle.",e.skin.summarizeDeck?.(s,e.kinds),i>=o&&a.length>i&&"Remove one to make room for another.",this.#e&&"Saving\u2026"],d=i<n?m("span",
"loss",`Add ${n-i} more. Until then you keep the ${r} that you had.`):l.filter(Boolean).join(" "),c=Array.from({length:o},(f,h)=>this.#i(h));return[X(`${P(r)} \xB7\
 ${i} of ${o}`,d),Object.assign(m("div","cards slots",...c),{id:"loadout"}),X("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","war\
es",...a.map(f=>this.#s(f)))]}#i(e){let n=this.#t,o=this.context.item(n[e]);if(!o)return m("div","card vacant");let i=E("small remove",()=>this.#n(hl(n,e)),"\xD7");
Object.assign(i,{title:"Remove",ariaLabel:`Remove ${o.title}`});let r=this.#r(n,e),s=m("div","card still",this.context.portraitOf(o),o.title,r,i);return s.dataset.
item=o.name,s}#r(e,n){return this.context.skin.summarizeDeck?"":n===0?m("span","tag","First"):E("small lead",()=>this.#n(_f(e,n)),"Put first")}#s(e){let{context:n}=this,
o=this.#t,i=n.economy.loadout,r=n.levelOf(e),s=e.levels[r],a=fl(o,e.name),l=a?"Equipped":"Equip",d=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:l,c=Hf(o,e.name,i,Mi(
n.skin)),f=E("small equip",()=>this.#n([...o,e.name]),d),h=Bn(!!c,i.copies>1?En(f):f,c),p=s?xi(n,"upgrade",e,s):m("span","faint",r>1?"Top level":""),u=e.levels.
length>1?m("p","caption",`Level ${r} of ${e.levels.length}`):"",v=m("div","",u,m("p","faint",e.description));return Ci(n,e,{about:v,next:s?.kind,controls:[h,p]})}};var G0=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],W0={win:"gain",loss:"loss",forfeit:"loss"},Yf={name:"history",title:"Histor\
y",open(t){let{wins:e,draws:n,losses:o}=t.career;return[X("Match history",`Rated battles: ${e} won, ${n} drawn, ${o} lost.`),zs(G0,"You have finished no battle \
yet.",async i=>{let{battles:r,next:s}=await t.client.request("history",{game:t.game.name,before:i});return{rows:(r??[]).map(a=>V0(t,a)),next:s}})]}};function V0(t,e){
let{quest:n,opponents:o=[],outcome:i}=e,r=o.flatMap((l,d)=>[d>0?", ":"",te(l)]),s=Object.entries(e.statistics??{}).map(([l,d])=>`${P(l)} ${d}`),a={...e.currencies,
...e.items};return[yt(e.time),n?t.questTitle(n):t.modeTitle(e.mode)+(e.unpaid==="private"?" (private)":""),r.length>0?m("span","",...r):m("span","faint","Bots"),
Object.assign(m("span",W0[i]??"",P(i)),{title:s.join(" \xB7 ")}),We(e.seconds),m("span","",ce(e.amount),...dn(", ",a,t.titles)),e.rated?m("span","",`${e.rating}\
 `,Mo(e.rating_change??0)):"",Es("replay",e.battle)]}var bl={name:"inbox",title:"Inbox",open(t){let e=new yl(t),n=()=>e.refresh().catch(he);t.client.on("notice",n,t.signal),t.client.on("reconnected",n,t.signal);let o=async()=>(await e.
refresh(),[e.element]);return[X("Inbox","Gifts are already in your account."),_e(o)]}};function Jf(t,e){let n=()=>t.request("inbox").then(gl,()=>{});gl({notices:[],
unread:0}),g("unread").onclick=e,t.on("welcome",n),t.on("reconnected",n),t.on("notice",({title:o})=>{le(`New in your inbox: ${o}`),n()})}function gl({unread:t}){
x(g("unread"),`${t} new`),g("unread").hidden=t===0}var yl=class{constructor(e){this.context=e}context;element=m("div","stack");#e=new Set;async refresh(){let{client:e,
signal:n}=this.context,o=await e.request("inbox"),i=o.notices.filter(({read:r})=>!r).map(({id:r})=>r);for(let r of i)this.#e.add(r);this.#t(o),i.length>0&&!n.aborted&&
gl(await e.request("read_notices",{ids:i}))}#t({notices:e}){let n=e.map(o=>this.#n(o));this.element.replaceChildren(...n.length>0?n:[m("p","faint","Your inbox i\
s empty.")])}#n(e){let{client:n,game:o,economy:i}=this.context,r=async()=>this.#t(await n.request("delete_notices",{ids:[e.id]})),s=m("header","",m("b","",m("bd\
i","",e.title)),this.#e.has(e.id)?m("span","tag","New"):"",m("span","faint",yt(e.time)),Z("small",r,"Delete")),a=e.text?Object.assign(m("p","",e.text),{dir:"aut\
o"}):"",l=!e.game||e.game===o.name?ln(i):void 0,d=gi({...e.currencies,...e.items},l);return m("article","panel letter",s,a,d.length>0?m("b","",...d):"")}};function Pi(t,e,n,o){let i=m("div","",m("b","",Ae(t.titles,e.name))),r=dn("Holds ",e.gives,t.titles),s=m("div","stack tight",e.description?m("p","faint",e.description):
"",r.length>0?m("p","",...r):"",...U0(t,e.gives).map(l=>K0(t,l))),a=m("article","panel ware goods",m("header","",i,n?m("span","tag count",n):""),s,m("footer","",
...o));return a.dataset.item=e.name,a}function U0({economy:t},e){let n=[],o=new Set(Object.keys(e??{}));for(let i of o){let r=t.loot?.find(l=>l.name===i),s=t.bundles?.
find(l=>l.name===i);r&&n.push(r);let a=r?.drops??(s?[s]:[]);for(let l of a.flatMap(({gives:d})=>Object.keys(d??{})))o.add(l)}return n}function K0({titles:t},{name:e,
rolls:n,drops:o}){let i=o.reduce((a,{weight:l})=>a+l,0),r=o.map(({weight:a,gives:l})=>{let d=(a/i).toLocaleString("en",{style:"percent",maximumSignificantDigits:3}),
c=Dn(l,t);return m("li","",`${d}: `,...c.length>0?c:["nothing"])}),s=m("summary","faint",`Odds of ${Ae(t,e)}, ${we(n,"draw")}`);return m("details","",s,m("ul","",
...r))}var Zf={name:"inventory",title:"Inventory",appliesTo:({counted_items:t=[],currencies:e=[]})=>t.length>0||e.length>1,open:t=>[t.reactive("stack",()=>[X("Wallet"),
Y0(t),...J0(t)])]};function Y0(t){let e=(t.economy.currencies??[]).map(({name:n})=>{let o=t.moneyIn(n),i=m("b","",n===qt?ce(o):o.toLocaleString("en")),r=m("div",
"",m("span","caption",Ae(t.titles,n)),i);return r.dataset.currency=n,r});return m("div","panel figures wallet",...e)}function J0(t){let e=t.economy.counted_items??
[];if(e.length===0)return[];let n=e.filter(o=>t.countOf(o)>0);return[X("Items",n.length>0?"":"You have none yet."),m("div","wares",...n.map(o=>Z0(t,o)))]}function Z0(t,e){
let n=t.countOf(e),{sell:o,currency:i,consumable:r,gives:s}=e;return Pi(t,e,t.stockOf(e),[r?Vf(t,e,!!s):m("span",""),o?_s(t,"sell",e,{price:o,currency:i,most:n}):
""])}var Qf=25,Q0=[{name:"top",title:"Top",query:{limit:Qf}},{name:"around",title:"Around me",query:{limit:11,around_me:!0}},{name:"friends",title:"Friends",query:{limit:100,
friends:!0}}];function Xf(t,e){let n=m("div","stack"),o=ey(e),i={},r=()=>{let a={...i,game:t.game.name,board:e.name,ago:Number(o.value)};n.replaceChildren(_e(()=>ty(
t,e,a)))};o.onchange=r;let s=wt(Q0,void 0,({query:a})=>{i=a,r()});return[m("div","board-controls",s,e.keep?o:""),n]}var X0={1:"day",7:"week"};function ey({days:t=0,
keep:e=0}){let n=X0[t]??"season",o=t===1?["Today","Yesterday"]:[`This ${n}`,`Last ${n}`],i=Object.assign(document.createElement("select"),{id:"season",ariaLabel:"\
Season"});for(let r=0;r<=e;r++)i.append(new Option(o[r]??`${we(r,n)} ago`,String(r)));return i}async function ty(t,e,n){let o=await t.client.request("scores",n),
i=new at(["#Place",e.clans?"Clan":"Player","#Score"]),r=new Set,s=1,a=(f,h)=>{for(let p of f.filter(({id:u})=>!r.has(u))){r.add(p.id);let u=[String(p.place),te(
p),eh(p.score,e.unit)];i.add(u,p.id===o.own?.id?"own":"")}s=(f.at(-1)?.place??h)+1,d.hidden=!!n.friends||s>h},d=Z("small",async()=>{let f=await t.client.request(
"scores",{...n,around_me:!1,from:s,limit:Qf});a(f.entries??[],f.count)},"Show more");a(o.entries??[],o.count);let c=n.friends?"Neither you nor your friends have\
 a score.":"Nobody has a score.";return[X(e.title,`${ny(e,o)} ${oy(o,n)}`),n.ago?"":iy(t,e),...r.size>0?[i.element,d]:[m("p","faint",c)]]}function ny({clans:t,unit:e},{
own:n,count:o}){let i=t?"Your clan is":"You are";return n?`${i} number ${n.place} of ${o.toLocaleString("en")}, with ${eh(n.score,e)}.`:`${i} not on this list.`}
function oy({ends:t},{ago:e}){return t?e?`It ended on ${yt(t)}.`:`It ends in ${gt(t-Date.now()/1e3)}.`:""}function iy({titles:t},e){let n=(e.prizes??[]).map(({from:i,
to:r,gives:s})=>{let a=i===r?Ht(i):`${Ht(i)} to ${Ht(r)}`;return m("span","",`${a}: `,...Dn(s??{},t))}),o=m("span","faint",e.clans?"Prizes for each member":"Pri\
zes");return n.length>0?m("p","board-prizes",o,...n):""}function eh(t,e){return e==="seconds"&&t>=0?We(t):e==="milliseconds"&&t>=0?`${We(Math.floor(t/1e3))}.${String(
t%1e3).padStart(3,"0")}`:`${t.toLocaleString("en")} ${e??""}`.trim()}var th=new H("board"),nh=({modes:t})=>t?.some(({ranked:e})=>e)??!1,oh={name:"leaderboard",title:"Leaderboards",appliesTo:({leaderboards:t},e)=>nh(e)||!!t?.length,
open:t=>{let e=(t.economy.leaderboards??[]).map(i=>({name:`board:${i.name}`,title:i.title,render:()=>Xf(t,i)}));nh(t.game)&&e.unshift({name:"ratings",title:"Rat\
ings",render:()=>[_e(()=>ry(t))]});let n=m("div","stack"),o=wt(e,th.value,({name:i,render:r})=>{th.value=i,n.replaceChildren(...r())});return o.classList.add("b\
oards"),e.length>1?[o,n]:[n]}};async function ry({client:t,game:e,profile:n}){let o=await t.request("leaderboard",{game:e.name,limit:100}),i=o.leaders??[];o.own&&
i.every(({id:a})=>a!==n.id)&&i.push(o.own);let r=new at(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of i){let l=[a.rating,a.wins,a.draws,a.
losses].map(String);r.add([String(a.place),te(a),...l],a.id===n.id?"own":"")}let s=o.own?`You are number ${o.own.place} of ${we(o.count,"rated player")}.`:"Figh\
t a ranked battle against a person to get a place.";return[X("Ratings",s),i.length>0?r.element:m("p","faint","Nobody has one yet.")]}var wl=t=>Number.parseInt(t,10)*(t.endsWith("m")?60:1);function ih(t,e,n){let{name:o,type:i,choices:r,min:s=0,max:a=0}=t,l=m("b",""),d=document.createElement(r?
"select":"input");if(d instanceof HTMLSelectElement)d.append(...(r??[]).map(f=>new Option(P(f),f))),d.value=r?.includes(e)?e:t.default;else{let f=i==="time"?wl(
e):Number(e),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(d,{type:"range",min:s,max:a,step:h,value:f})}d.name=o;let c=()=>{n(i==="time"?`${d.value}s`:d.value),
r||x(l,i==="time"?We(Number(d.value)):d.value)};return d.oninput=c,c(),m("label","",m("span","caption",t.title),l,d)}function rh(t,e,n){let{bring:o}=e;if(!o)return[];let i=Object.entries(o.items??{}),r=()=>m("p","faint",sy(e,o,n));if(i.length===0)return[r()];let s=t.reactive("\
stack tight",()=>{let a=i.flatMap(([l,d])=>{let c=Math.min(d,t.career.inventory?.[l]??0);return c>0?[`${Ae(t.titles,l)} \xD7 ${c}`]:[]});return[m("span","captio\
n",o.at_stake&&!n?"You bring, at stake":"You bring"),m("b","",a.join(" \xB7 ")||"Nothing: you own none of the items that this mode takes"),r()]});return s.id="s\
take",[s]}function sy(t,{at_stake:e,lost_at_end:n},o){if(o)return"In a private battle you get back just what you brought.";if(!e)return"What you do not use up s\
tays yours, however the battle goes.";let i=["you are destroyed",...t.absence?.lapse_days?[]:["you leave"],...n?["the battle ends before you get out"]:[]];return`\
You lose all that you carry if ${new Intl.ListFormat("en",{type:"disjunction"}).format(i)}.`}function sh(t,e){let n=new H(`choice:${t.game.name}:${e.name}`),o=m("div","stack"),i=a=>{let l=n.value,d={},c={game:t.game.name,mode:a.name,parameters:d},f=(e.editable.
includes("parameters")?a.parameters??[]:[]).map(A=>{let $=l?.mode===a.name?l.parameters?.[A.name]:void 0;return ih(A,$??A.default,fe=>{d[A.name]=fe,n.value=c})}),
h=A=>{c.vehicle=A,n.value=c},p=e.editable.includes("vehicle")?ay(t,a):[],u=p.length>(a.kit==="only"?1:0),v=[];u?v=ly(t,a,p,l?.vehicle,h):a.kit&&(v=[dy(t)]),v.push(
...rh(t,a,e.name==="private")),n.value=c,ah(r,A=>A.mode===a.name);let B=m("div","parameters",...f);o.replaceChildren(B,...v,...e.footer(a,c,B))},r=e.modes.map(a=>{
let l=t.skin.modeDescriptions[a.name]??e.describeMode?.(a)??"",d=E("card",()=>i(a),m("b","",a.title),l);return d.dataset.mode=a.name,d}),s=e.modes.find(({name:a})=>a===
n.value?.mode)??e.modes[0];return s&&i(s),[m("div","cards modes",...r),o]}function ah(t,e){for(let n of t)n.ariaPressed=String(e(n.dataset))}function ay(t,e){let n=e.
vehicles??[];if(e.kit!=="only")return n;let o=(t.career.loadout??[]).flatMap(i=>t.item(i)?.levels[0]?.kind??[]);return[...new Set(o)].filter(i=>n.includes(i))}function ly(t,e,n,o,i){
let r=h=>e.kit?t.items.find(({levels:p})=>p[0]?.kind===h):void 0,s=(h,p=r(h))=>p?t.kindOf(p):h,a=m("div",""),l=h=>{i(h),ah(d,p=>p.kind===h),a.replaceChildren(t.
skin.statsPanelOf(s(h),n.map(p=>s(p)),t.kinds))},d=n.map(h=>{let p=E("card",()=>l(h),t.skin.portraitOf(s(h),t.kinds),P(h));return p.dataset.kind=h,p}),c=e.kit?t.
item(t.career.loadout?.[0])?.levels[0]?.kind:o,f=n.find(h=>h===c)??n[0];return f&&l(f),n.length<2?[]:[m("div","cards vehicles",...d),a]}function dy(t){let e=(t.
career.loadout??[]).flatMap(r=>t.item(r)??[]),n=e.map(r=>m("div","card still",t.portraitOf(r),r.title)),o=E("small",()=>t.host.openPage("headquarters"),"Change"),
i=m("div","stack tight",m("span","caption",`Your ${Mi(t.skin)}`),m("div","cards slots",...n,o));return i.hidden=e.length===0,i}function lh(t,e,n,o={}){if(!t)return[];let i=d=>o[d]??n.parameters?.find(c=>c.name===d)?.default,r=_o(t.least_seconds),s=wl(i("time_limit")??"");if(s>0&&s<t.least_seconds)
return[`With a time limit under ${r}, it pays nothing.`];let a=[...t.least_seconds>0?[`you play for at least ${r}`]:[],...i("bots")==="off"&&!n.unseated_teams?[
"another person plays against you"]:[]],l=t.bonuses?.length?" and bonuses":"";return["A win pays ",ce(t.win),...dn(", ",t.win_gives,e),l,a.length>0?`, if ${a.join(
" and ")}.`:"."]}var dh=new H("way"),mh={name:"play",title:"Play",open(t){let e=m("div","stack"),n=o=>{dh.value=o.name,e.replaceChildren(...sh(t,o))};return[wt(cy(t).filter(({modes:o})=>o.
length>0),dh.value,n),e]}};function cy(t){let{client:e,game:n}=t,o=n.modes??[],i=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,editable:["parameters","vehicle"],footer:(a,l,d)=>[Gs("Play",()=>cn(e,{way:"play",...l}),"Players who ch\
oose the same mode and settings share a battle. ",ch(t,a,l,d))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),editable:[],describeMode:({seats:a,teams:l})=>a===
l?we(a,"player"):`${we(l,"team")} of ${a/l}`,footer:(a,l,d)=>[Gs("Find a match",()=>cn(e,{way:"queue",game:n.name,mode:a.name}),`You wait at least ${gt((a.ranked?.
wait_ms??0)/1e3)} for players of your rating. `,ch(t,a,l,d))]},{name:"private",title:"Private battle",modes:s,editable:["parameters"],footer(a,{mode:l,parameters:d}){
let c=async()=>{let{code:h}=await e.request("open",{game:n.name,mode:l,parameters:d});e.battle||await e.next("battle"),bs(h,e.battle)},f=Fe({name:"code",ariaLabel:"\
A code or a link",placeholder:"Or enter a friend's code",required:!0});return[Gs("Open",c,"It starts at once, and you get a link to share. It pays nothing and c\
hanges no rating."),pe({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",el(h)),f)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],editable:[
"parameters","vehicle"],footer:(l,d)=>[Gs("Enter",()=>cn(e,{way:"play",...d}),`Come and go at will. Your place is kept for at least ${we(l.absence?.lapse_days??
0,"day")}.`)]}))]}function Gs(t,e,...n){return m("div","start",Object.assign(Z("primary",e,t),{id:"play"}),m("p","faint",...n))}function ch({economy:t,titles:e},n,o,i){
let r=t.rewards?.find(l=>l.mode===n.name),s=m("span","promise"),a=()=>s.replaceChildren(...lh(r,e,n,o.parameters));return i.addEventListener("input",a),a(),s}var kl=({price:t})=>t>0,fh={name:"shop",title:"Shop",appliesTo:({items:t,counted_items:e,bundles:n})=>[t,e,n].some(o=>o?.some(kl)),open:t=>[t.reactive("stack",()=>my(
t))]};function my(t){let{counted_items:e=[],bundles:n=[]}=t.economy,o=t.items.filter(({starter:s})=>!s).map(s=>py(t,s)),i=e.filter(kl).map(s=>fy(t,s)),r=n.filter(
kl).map(s=>hy(t,s));return[...vl("Shop","What you buy is yours to equip and upgrade at headquarters.",o),...vl("Supplies","These go into your inventory.",i),...vl(
"Bundles","",r)]}var vl=(t,e,n)=>n.length>0?[X(t,e),m("div","wares",...n)]:[];function fy(t,e){let n=e.stack-t.countOf(e),o=_s(t,"buy",e,{...e,most:n});return Pi(
t,e,t.stockOf(e),[m("span",""),o])}var hy=(t,e)=>Pi(t,e,"",[m("span",""),xi(t,"buy",e,e)]);function py(t,e){let n=t.economy.quests?.find(s=>s.item===e.name),o=m(
"p","faint",e.description);if(t.levelOf(e)>0){let s=E("small",()=>t.host.openPage("headquarters"),"Equip"),a=e.sell?Wf(t,e,{price:e.sell,currency:e.currency}):"";
return Ci(t,e,{about:o,controls:[m("span","gain","Owned"),a,s]})}let i=e.price?"":"Not for sale",r=m("span","faint",n?`Prize of \u201C${n.title}\u201D`:i);return Ci(
t,e,{about:o,controls:[r,e.price?xi(t,"buy",e,e):""]})}var uy=3e3,gy={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function ph(t,e,n){let o=new Cl(t,e),i=setInterval(()=>o.refresh(),uy);n.addEventListener(
"abort",()=>clearInterval(i))}var Cl=class{constructor(e,n){this.client=e;this.host=n;e.on("friends",()=>this.#i()),e.on("presence",()=>this.#i()),e.on("standin\
g",()=>{this.#i(),this.refresh()});let o=Fe({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=({name:r=""})=>e.request(
"befriend",{name:r}).then(()=>this.#i());g("befriend").replaceChildren(pe({id:"add-friend",label:"Add",look:"small"},i,o)),g("people").replaceChildren()}client;host;#e={
count:0,players:[]};#t=!1;#n="";#o=!1;async refresh(){if(!(this.#o||g("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=await this.client.request("online"),
this.#t||(await this.client.request("friends"),this.#t=!0),this.#i()}catch{}this.#o=!1}}#i(){let e=[...this.client.friends?.friends??[]],n=this.client.friends?.
asked??[],o=this.client.friends?.asking??[],i=new Set([this.client.welcome?.player.id,...e.map(({id:c})=>c)]),r=(this.#e.players??[]).filter(({id:c})=>!i.has(c)).
sort(hh);e.sort(hh);let s=JSON.stringify([e,n,o,r,this.#e.count,this.client.standing?.state]);if(s===this.#n)return;this.#n=s;let a=new Set([...n,...o].map(({id:c})=>c)),
l=(c,f)=>f.length>0?[m("li","caption",c),...f]:[],d=r.map(c=>this.#s(c,a.has(c.id)?"":this.#a("befriend",c,"Befriend")));g("people").replaceChildren(...l("Frien\
d requests",o.map(c=>Ws(c,"",this.#a("befriend",c,"Accept"),this.#a("unfriend",c,"Refuse")))),...l("Friends",[...e.map(c=>this.#r(c)),...n.map(c=>Ws(c,"",m("spa\
n","faint","Asked"),this.#a("unfriend",c,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...d.length>0?d:[m("li","faint",e.length>0?"No stra\
ngers here.":"Nobody else is here yet.")])}#r(e){let n=E("small whisper",()=>this.host.whisperTo(e),"Whisper");return e.state!=="in_battle"?this.#s(e,n,this.#l(
e)):Ws(e,e.state,Es("friend",e.id),n,this.#l(e))}#s(e,...n){let{client:o}=this,{game:i}=this.host,r=()=>o.request("invite",{player:e.id,game:i()?.name}),a=e.state===
"free"&&o.standing?.state==="free"&&i()?.modes?.some(l=>l.ranked)?Z("small bright invite",r,"Invite"):m("span","faint",gy[e.state]??P(e.state));return Ws(e,e.state,
a,...n)}#a(e,{id:n},o){return Z(`small ${e}`,()=>this.client.request(e,{player:n}).then(()=>this.#i()),o)}#l({id:e,name:n}){let o=()=>this.client.request("unfri\
end",{player:e}).then(()=>this.#i(),he),i=E("small",()=>mt("Remove this friend?",n,"Remove",o),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"Remove"})}},
hh=(t,e)=>+(t.state==="offline")-+(e.state==="offline")||t.name.localeCompare(e.name)||t.id.localeCompare(e.id);function Ws(t,e,...n){let o=m("li","person",te(t),
...n);return Object.assign(o.dataset,{player:t.id,state:e}),o}var yy=[mh,$f,Kf,fh,Zf,zf,js,oh,Yf,bl,cl],by=2,uh=new H("page"),Vs=class{constructor(e,n,o){this.client=e;this.session=n;e.on("profile",()=>this.#a()),e.on("gam\
es",()=>{g("hub").hidden||this.show()}),e.on("battle",({scene:i})=>{Yi(i.game,this.#i),this.#s()}),o.addEventListener("abort",()=>this.#s()),this.clan=new qs(e,
o),this.clan.onChange(()=>this.#c(),o),this.#e=new Rs(e,this.clan,o),ph(e,{game:()=>this.#r,whisperTo:i=>this.whisperTo(i)},o),Jf(e,()=>this.openPage(bl.name)),
g("player").onclick=()=>this.openPage(cl.name)}client;session;clan;#e;#t=new AbortController;#n=0;#o;show(){let e=this.#r;e&&Yi(e.name,this.#i),this.#s(),Oe("hu\
b"),pi(e),this.#a(),this.#m(),g("pages").replaceChildren(),this.#e.show(),this.clan.refreshIfStale();let n=this.#n,o=async()=>{if(!e)throw new Ie("no game is av\
ailable just now");let i=await this.client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),n===this.#n&&(this.#o=
i,this.#l(),this.#f(e,i)),[]};g("page").replaceChildren(_e(o))}openPage(e){g("pages").querySelector(`[data-tab=${e}]`)?.click()}whisperTo(e){this.#e.whisperTo(e)}get#i(){
return this.client.welcome?.games??[]}get#r(){return Cd(this.#i)}#s(){this.#n++,this.#t.abort()}#a(){let{profile:e,welcome:n}=this.client,o=e??n?.player;g("play\
er").replaceChildren(o?te(o):"",e?.guest?m("span","tag","Guest"):""),g("balance").replaceChildren(e?ce(e.balance):""),this.#l(),g("rating").parentElement?.toggleAttribute(
"hidden",!this.#r?.modes?.some(({ranked:i})=>i)),x(g("rating"),String(e?.careers?.[this.#r?.name??""]?.rating??""))}#l(){let e=this.#o?.game===this.#r?.name?this.#o:
void 0,n=e&&ln(e),o=r=>ui(this.client.profile?.currencies,r),i=(e?.currencies??[]).filter(({name:r})=>o(r)>0).slice(0,by);g("wallet").replaceChildren(...i.map(({
name:r})=>$t(o(r),r,n)))}#c(){let{status:e}=this.clan,n=(e?.clan?.applicants??e?.invitations??[]).length,o=n>0?m("span","unread",String(n)):"";g("pages").querySelector(
`[data-tab=${js.name}]`)?.replaceChildren(js.title,o)}#m(){let e=o=>{o!==this.#r?.name&&(Yi(o,this.#i),this.show(),g("games").querySelector("[aria-pressed=true]")?.
focus())},n=this.#i.map(({name:o,title:i})=>{let r=E("",()=>e(o),i);return r.dataset.game=o,r.ariaPressed=String(o===this.#r?.name),r});g("games").replaceChildren(
...n),g("games").hidden=n.length<2}#f(e,n){let o=r=>{let{client:s}=this;s.profile&&(g("page").dataset.page=r.name,uh.value=r.name,this.#t.abort(),this.#t=new AbortController,
g("page").replaceChildren(...r.open(new $s(s,e,n,this,this.#t.signal,s.profile))),g("page").scrollTop=0)},i=yy.filter(r=>r.appliesTo?.(n,e)??!0);g("pages").replaceChildren(
wt(i,uh.value,o)),this.#c()}};var wy={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Ml=new H("queued-at");function gh(t,e){let n=g("standing"),o=m("b","waited"),i=()=>x(
o,We(Math.floor((Date.now()-(Ml.value??Date.now()))/1e3))),r=setInterval(i,500);t.on("standing",s=>{let{state:a,cause:l}=s;Ml.value=a==="queued"?Ml.value??Date.
now():void 0,i(),l&&!n.hidden&&le(wy[l]??P(l)),a==="invited"&&st.chime(660,880),n.dataset.state=a,n.replaceChildren(...vy(t,s,o)),n.hidden=!n.hasChildNodes()}),
e.addEventListener("abort",()=>{clearInterval(r),n.hidden=!0})}function vy(t,{state:e,other:n,...o},i){let r=t.welcome?.games??[],s=r.find(({name:h})=>h===o.game),
a=s?.modes?.find(({name:h})=>h===o.mode),l=a?.title??P(o.mode??""),d=s&&r.length>1?`${s.title} \xB7 ${l}`:l,c=(...h)=>m("div","",m("span","caption",d),m("p","",
...h)),f=h=>Z("secondary cancel",()=>t.request("cancel"),h);if(e==="queued"){let h=a?.ranked?`Bots fill in after ${gt(a.ranked.bots_after_ms/1e3)}.`:"";return[i,
c("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(n&&e==="inviting")return[c("Waiting for ",te(n)," to answer\u2026"),f("Withdraw")];
if(n&&e==="invited"){let h=Z("primary accept",()=>t.request("accept",{player:n.id}),"Accept");return[c(te(n)," invites you to a battle."),m("div","actions",f("D\
ecline"),h)]}return[]}var ky=3e3,Cy=3e3,My=6e4,xl=t=>t.querySelector("meta[name=build]")?.content,Tl=jt("reloaded"),Us,Pl;function Sl(t){clearTimeout(Pl),Us=t===xl(document)?void 0:t,
t===xl(document)&&(Tl.value=void 0),Us&&yh(Us)}async function yh(t){let e=await Py();t===Us&&(clearTimeout(Pl),e===t&&Date.now()-xy()>My?(Tl.value=Date.now(),location.
reload()):Pl=setTimeout(()=>yh(t),ky))}function xy(){let[t]=performance.getEntriesByType("navigation");return Tl.value??(!pn.isDurable&&t?.type==="reload"?performance.
timeOrigin:0)}async function Py(){try{let t=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(Cy)});return xl(new DOMParser().parseFromString(
await t.text(),"text/html"))}catch{return}}var bh=new AbortController;function wh(t,e){bh.abort();let n=new Ro({url:vs("ws"),...t});Object.assign(window,{fogline:n});let o=new AbortController;bh=o,o.signal.
onabort=()=>{n.close(),ma(),ua(void 0),Sl(void 0),ve(),bd(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,viewer:void 0})};let i=d=>{o.abort(),ji(void 0),
Ks(d)},r=d=>{let c=n.welcome?.player??e;c&&Hi(c.id),i(d)},s=new Vs(n,{signOut:r,switchPlayer:i},o.signal),a=new Bs(n,()=>s.show(),o.signal);gh(n,o.signal),Qm(n,
o.signal),Cf(n,()=>s.show(),o.signal);let l=()=>ld(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({id:d,guest:c})=>{if(!c)return;!await id(d)&&
!o.signal.aborted&&le("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",vd);for(let d of["welcome","reconn\
ected"])n.on(d,({page:c})=>Sl(c));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>ua(n));return new Promise((d,c)=>{n.on("welcome",()=>{g(
"ways-in").replaceChildren(),t.battle||a.begin(),d(n)}),n.on("closed",f=>{o.abort();let h=Fi((n.welcome?.player??e)?.id);!n.welcome&&!e&&f.code!==ot.wrongProtocol?
c(new Ie(gn(f))):f.refusal?.code!=="bad_token"?rf(f,()=>Ol(h?.id),i):h?.guest?Ks(`${gn(f)} ${h.name} is still kept in this browser.`):r("You have been signed ou\
t. Please sign in again.")})})}async function Ol(t){let e=Fi(t);if(!e){Ks();return}ji(e.id);let n=Lf();return Oe(n?"returning":"connecting"),wh({token:e.token,refreshToken:e.
refresh_token,battle:n},e)}function vh(t){return ji(void 0),wh(t)}function Ks(t){Ui({notice:t,signIn:vh,resume:Ol}),pi()}async function Ty(){_n().length===0&&await Hn();
let t=_n(),e=ad()??(t.length===1?t[0]:void 0);return e&&!Ni(e)?e.id:void 0}async function Sy(){let t=yd();if(t?.purpose==="sign_in")Oe("connecting"),await t.login.
then(e=>vh({login:e})).catch(e=>{Ks(),he(e)});else{let[e,n]=await Promise.all([Ty().then(Ol),t?.login]);if(!e||!n)return;await e.request("link",n),le("You can n\
ow sign in to this account from anywhere.")}}Ym();nd();var Oy=gd();Oy||kf()||Sy().catch(he);
