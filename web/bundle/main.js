function Xe(e,t){let o=e.per||1;return e.unit==="px/tick"?o*t/1e3:e.unit==="turn"?o/360:o}var $o=class{name;traits;placedBy;slots=new Map;constructor(t,o){this.
name=t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:r,unit:s})=>s==="px"&&/^\w+\.x$/.test(r))??[];this.placedBy=(n.find(({name:r})=>r==="body.x")??
n[0])?.name.slice(0,-2);for(let r of[!1,!0])for(let[s,i]of((r?t.private:t.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:s,isPrivate:r,continuous:a,steps:Xe(i,o)})}}};var Vi=(e,t,o,n)=>Bs(16,[e,t],[o,n]),Gi=(e,t,o)=>Bs(17,[e,t],o),Di=(e,t,o,n)=>Bs(18,[],[e,t,o,n]);function Bs(e,t,o){let n=o.map(r=>r<<1^r>>31);return Uint8Array.
from([e,...[...t,...n].flatMap(Ui)])}function Ui(e){return e>>>7?[e&127|128,...Ui(e>>>7)]:[e]}var fd=250,hd=64,Ki=32,Bn=class{constructor(t,o){this.scene=t;this.send=o;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#r||this.#a+t.tick_ms>fd)&&this.#m(),
this.#s&&this.#i&&(this.#i=!this.#d(Di(...this.#s)))},t.tick_ms)}scene;send;#t=0;#e=0;#o=0;#n=0;#r=!1;#s;#i=!1;#a=0;#c;hold(...t){let o=this.#l(t);o!==this.#e&&
(this.#e=o,this.#m())}aim(t,o){this.#r||=Math.round(t)!==this.#o||Math.round(o)!==this.#n,this.#o=Math.round(t),this.#n=Math.round(o)}look(t,o,n,r){if(!this.scene.
map.region)return;let s=a=>Math.round(a/Ki)*Ki,i=[s(t),s(o),s(Math.abs(n)),s(Math.abs(r))];this.#i||=i.some((a,c)=>a!==this.#s?.[c]),this.#s=i}command(t,o={},n=[]){
let r=this.scene.schema.commands??[],s=r.findIndex(l=>l.name===t);if(s<0)return!1;let i=r[s]?.fields??[],a=i.map(l=>Math.round((o[l.name]??0)*Xe(l,this.scene.tick_ms))),
c=r[s]?.list;return n.length>(c?hd-i.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*Xe(c,this.scene.tick_ms)))),this.#d(Gi(++this.#t,s,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((o,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#o,t.#n),this.#s=t.#s,this.#i=!0,this.#m()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((o,n,r)=>t.includes(n)?o|1<<r:o,0)??0}#m(){this.#r=!1,this.#a=0,this.#d(Vi(++this.#t,this.#e,this.#o,this.#n))}#d(t){
return this.#c!==void 0&&this.send(t)}};var oe=class e{constructor(t,o,n,r,s=[],i=new Uint8Array){this.width=t;this.height=o;this.cell=n;this.heights=r;this.textures=s;this.ground=i;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(o/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let o=n=>Uint8Array.from(atob(n??""),r=>r.charCodeAt(0));
return new e(t.width,t.height,t.cell,o(t.heights),t.textures,o(t.ground))}cellHeight(t,o){return this.heights[this.#t(t,o)]??0}textureAt(t,o){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(o/this.cell))]??0]}nearest({x:t,y:o}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
o))}}clears(t,o){let n=Math.ceil(Math.hypot(o.x-t.x,o.y-t.y)/this.cell);for(let r=1;r<n;r++){let s=i=>t[i]+(o[i]-t[i])*r/n;if(s("z")<this.heightAt(s("x"),s("y")))
return!1}return!0}#t(t,o){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,o))*this.columns+n}heightAt(t,o){let n=t/this.cell-
.5,r=o/this.cell-.5,s=Math.floor(n),i=Math.floor(r),a=n-s,c=this.cellHeight(s,i)*(1-a)+this.cellHeight(s+1,i)*a,l=this.cellHeight(s,i+1)*(1-a)+this.cellHeight(s+
1,i+1)*a;return c+(l-c)*(r-i)}};var Dt=class{#t={};on(t,o,n){let r=this.#t[t]??new Set;this.#t[t]=r.add(o);let s=()=>r.delete(o);return n?.aborted&&s(),n?.addEventListener("abort",s),s}next(t){
return new Promise(o=>{let n=this.on(t,(...r)=>{n(),o(r[0])})})}emit(t,...o){for(let n of this.#t[t]??[])n(...o)}};var Fo=class extends Error{};function ht(e){throw new Fo(e)}var Ji=e=>e<=4294967295?e:ht("a number is over 32 bits"),Yi=e=>e>>>1^-(e&1),Rs=e=>!!e.recent&&!e.wrap,
eo=(e,t)=>t<<-(e.wrap??0)>>>-(e.wrap??0)|0,Io=(e,t)=>t<<-(e.wrap??0)>>-(e.wrap??0),Ze=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??ht("the batch ends early")}uvarint(){for(let t=0,o=1;;o*=128){let n=this.byte();if(t=Ji(t+(n&127)*o),n<128)return t}}take(t){
return t>this.bytes.length-this.#t&&ht("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},to=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let o=t;for(;!this.bit();)++o>32&&ht("a number is over 32 bits");
let n=1;for(;o-- >0;)n=n*2+this.bit();return Ji(n-2**t)}signed(t=0){return Yi(this.unsigned(t))}step(){return-Yi(this.unsigned()+1)|0}whole(t,o){let n=this.signed(
t.order);return eo(t,Rs(t)?n+o:n)}};var Rn=class{constructor(t,o,n){this.id=t;this.kind=o;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let o=this.kind.slots.get(t);return o!==void 0&&
(!o.isPrivate||this.private!==void 0)}get(t,o=0){let n=this.kind.slots.get(t),r=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||r===void 0)return o;
let s=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,i=s===void 0?0:Io(n.field,s-r);return(r+i*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Ls={skip:1,model:2,kind:3};function Zi(e,t,o,n,r){let s=t.map(a=>a.slopes.some(Boolean)?e.bit()?Xi(e,Qi(a)):Qi(a):a);for(let a=t.length;e.bit();){a-=1+e.unsigned(
Ls.skip);let c=s[a]??ht("a change is before the first object");s[a]=e.bit()?void 0:Xi(e,c)}let i=s.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;e.bit();)a=a+
e.signed(n)+1>>>0,i.push($s(e,a,i,o,r));return i.sort((a,c)=>a.id-c.id),i.some((a,c)=>a.id===i[c-1]?.id)&&ht("an id was created while held"),i}function Qi(e){let{
fields:t,values:o,slopes:n}=e;return{...e,values:t.map((r,s)=>eo(r,(o[s]??0)+(n[s]??0)))}}function Xi(e,t){let o=[...t.values],n=[...t.slopes],r=[];for(let[s,i]of t.
fields.entries())if(i.smooth){let a=e.signed();o[s]=eo(i,(o[s]??0)+a),n[s]=Io(i,(n[s]??0)+a)}else r.push([s,i]);for(let s=r.length;e.bit();){s-=1+e.unsigned();let[
i,a]=r[s]??ht("a change is before the first field");o[i]=eo(a,(o[i]??0)+e.step())}return{...t,values:o,slopes:n}}function $s(e,t,o,n,r){let s=e.bit()?o.at(-1-e.
unsigned(Ls.model))??ht("a model is not held"):void 0,i=s?.kind??e.unsigned(Ls.kind),a=n[i]??ht("a kind is not in the schema"),c=[],l=[];for(let[d,m]of a.entries()){
let h=!s||Rs(m);c.push(h?e.whole(m,r):eo(m,(s.values[d]??0)+e.signed(m.near))),l.push(m.smooth?Io(m,(s?.slopes[d]??0)+e.signed()):0)}return{id:t,kind:i,fields:a,
values:c,slopes:l}}var jo={objects:[],events:[],marks:new Set},Fs={mark:5,regionId:8},Is=128;function _o(e,t,o,n=0){let r=Zi(e,t.objects,o.objects,n,o.tick),s=[...t.events];for(;e.
bit();)s.push($s(e,0,s,o.events,o.tick));return{objects:r,events:s.slice(t.events.length),marks:ud(e,t.marks)}}function ud(e,t){let o=new Set(t);for(let n=0;e.bit();)
n=n+e.unsigned(Fs.mark)>>>0,o.delete(n)||ht("a mark was removed while not held");for(let n=0;e.bit();)n=n+e.unsigned(Fs.mark)>>>0,o.has(n)&&ht("a mark was creat\
ed while held"),o.add(n);return o}function ta(e){let[t=0,o=0,n=0,r=0]=e;return e.length===4&&t<=n&&o<=r&&Math.max(n,r)<=Is?{left:t,top:o,right:n,bottom:r}:ht("a\
 window is no block of regions")}function ea(e,t,o,n){let r=new Ze(e),s=new Map;for(let i=t.top;i<t.bottom;i++)for(let a=i*Is+t.left;a<i*Is+t.right;a++){let c=new to(
r.take(r.uvarint()));s.set(a,_o(c,o.get(a)??jo,n,Fs.regionId))}return r.done?s:ht("there are more regions than the window has")}var na=1,js=2,Ln=128,ge={team:1,seat:2,overview:3,own:4,window:5,regions:6},oa={team:jo,seat:jo,own:jo,regions:new Map},je={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},ra=([e=0])=>e===na||e===js||e>=Ln,Ho=class{#t;#e;#o;#n;#r=je;#s=oa;#i=!1;constructor(t){
this.#t=t.kinds?.map(o=>o.fields??[])??[],this.#e=t.kinds?.map(o=>o.private??[])??[],this.#n=t.events??[],this.#o=this.#n.map(({fields:o})=>o?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let o;try{o=this.#a(new Ze(t))}catch(n){if(!(n instanceof Fo))throw n;o="malformed"}return o!=="stale"&&(this.#i=typeof o=="object"),typeof o=="obj\
ect"&&(this.#r=o),o}#a(t){let o=t.byte();if(o>=Ln){let s=this.#r.tick+1;return this.#i&&o===Ln+s%Ln?this.#c(t,this.#r.epoch,s):"gap"}let[n,r]=[t.uvarint(),t.uvarint()];
return o!==na&&o!==js?"malformed":n<this.#r.epoch?"stale":o===js?this.#c(t,n,r,je,oa):!this.#i||n>this.#r.epoch||r>this.#r.tick+1?"gap":r<=this.#r.tick?"stale":
this.#c(t,n,r)}#c(t,o,n,r=this.#r,s=this.#s){let i=gd(t),a=I=>new to(i.get(I)),c={objects:this.#t,events:this.#o,tick:n},[l,d]=[a(ge.seat),i.get(ge.window)],m=l.
bit()?r.ack+l.step()>>>0:r.ack,h=d?ta(d):r.window;this.#s={team:_o(a(ge.team),s.team,c),seat:_o(l,s.seat,{...c,objects:this.#e}),own:_o(a(ge.own),s.own,c),regions:ea(
i.get(ge.regions)??new Uint8Array,h,s.regions,c)};let{team:u,seat:g,own:w,regions:A}=this.#s,F=[u,w,...A.values()];return{epoch:o,tick:n,ack:m,window:h,objects:A.
size?pd(F):u.objects,marks:new Set(F.flatMap(({marks:I})=>[...I])),events:F.flatMap(I=>this.#l(I)),privateObjects:g.objects,privateEvents:this.#l(g),overview:i.
has(ge.overview)?yd(a(ge.overview)):r.overview}}#l({events:t}){return t.flatMap(({kind:o,values:n})=>{let r=this.#n[o];return r?[{kind:o,signal:r,values:n}]:[]})}},
pd=e=>e.flatMap(({objects:t})=>t).sort((t,o)=>t.id-o.id).filter((t,o,n)=>t.id!==n[o-1]?.id);function gd(e){let t=new Map;for(;!e.done;){let o=e.byte();t.has(o)&&
Object.values(ge).includes(o)&&ht("a section appears twice"),t.set(o,e.take(e.uvarint()))}return t}function yd(e){let t=[];for(let o=e.unsigned();o>0;o--)t.push(
[e.unsigned(),e.unsigned()]);return t}var _e=class extends Dt{constructor(o,n){super();this.scene=o;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=je;fraction=0;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:o,region:n=0}=this.scene.map,{left:r,top:s,right:i,bottom:a}=this.frame.window,c=n/2,l=Math.ceil(o/c);return this.
frame.overview.flatMap(([d,m],h)=>{let[u,g]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],w=u>r*n&&u<i*n&&g>s*n&&g<a*n;return d+m>0&&!w?[{x:u,y:g,size:c,friends:d,others:m}]:
[]})}secondsUntil(o){return(o-this.tick)*this.scene.tick_ms/1e3}having(o){return[...this.entities.values()].filter(n=>n.has(o))}apply(o){let{entities:n,marks:r}=this,
s=this.frame!==je&&o.tick===this.frame.tick,i=this.#t(o);this.marks=new Map([...o.marks].map(a=>[a,r.get(a)??this.#e(a)])),this.frame=o;for(let a of n.values())
this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of r.values())this.marks.has(a.id)||this.
emit("markRemove",a);for(let a of this.marks.values())r.has(a.id)||this.emit("markCreate",a);if(!s)for(let a of[...o.events,...o.privateEvents])this.emit("event",
this.#o(a));this.emit("tick",o)}#t(o){let n=new Map(o.privateObjects.map(i=>[i.id,i.values])),r=new Map,s=[];for(let{id:i,kind:a,values:c}of o.objects){let l=this.
kinds[a];if(!l)continue;let d=this.entities.get(i),m=d?.kind===l?d:new Rn(i,l,this),h=n.get(i);(m!==d||!sa(m.shared,c)||!sa(m.private,h))&&s.push(m),m.shared=c,
m.private=h,m.upcoming=void 0,r.set(i,m)}return this.entities=r,s}#e(o){let{width:n,mark_size:r}=this.scene.map,s=Math.ceil(n/r);return{id:o,size:r,x:(o%s+.5)*r,
y:(Math.floor(o/s)+.5)*r}}#o({signal:o,values:n}){let r=o.fields?.map((s,i)=>[s.name,(n[i]??0)/Xe(s,this.scene.tick_ms)]);return{name:o.name,values:Object.fromEntries(
r??[])}}};function sa(e,t){return e===t||e!==void 0&&t!==void 0&&e.every((o,n)=>o===t[n])}var $n=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:o,team:n,scene:r},s){this.id=t,this.seat=o,this.
team=n,this.scene=r,this.kinds=(r.schema.kinds??[]).map(i=>new $o(i,r.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=oe.of(r.map),this.scenery=(r.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new _e(r,this.kinds),this.controls=
new Bn(r,s)}continuesIn({id:t,seat:o,scene:n}){return t===this.id&&o===this.seat&&JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var ne={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},No={name:24,chat:280,leastPassword:8,password:128};var Fn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#o=[];reset(){this.#t=-1,this.#o=[]}lose(t){this.#o=[...this.#o.filter(o=>o!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(s=>this.#n(s)),this.first]);this.#e=[...[...n].filter(s=>!this.#o.includes(s)),
...this.#o];let r=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=r*(1+Math.random())/2)}let o=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:o}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var vd=[...Object.values(ne),1002,1007,1008,1009],wd=["banned","bad_token"],ia={code:1006,reason:"the server does not answer"},xd=500,kd={ping:2,answer:3},Md={ping:4,
answer:10},Pd=4,Td=2,Sd=1e4,In=class extends Dt{constructor(o,n){super();this.options=o;this.expecting=n;if(this.#t=new Fn(o.url),this.#e=o.reconnectMs??12e4,!(this.#e>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${o.reconnectMs}`);this.#o=o.login,this.#n=o.token,this.#r=o.refreshToken,this.battle=o.battle,this.#a=
o.battle!==void 0&&this.#e>0,this.#g(o.url,Sd)}options;expecting;ping;online=!1;battle;#t;#e;#o;#n;#r;#s;#i="";#a;#c=!1;#l;#m;#d=0;#f=0;#h=0;send(o){return!this.
online||this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.send(o instanceof Uint8Array?o:JSON.stringify(o)),!0)}adopt({token:o,refresh_token:n}){this.#o=void 0,this.#n=
o,this.#r=n,this.emit("tokens",{token:o,refresh_token:n})}close(){clearTimeout(this.#m),this.#x()}#g(o,n){let{name:r,WebSocket:s=WebSocket}=this.options,i=new s(
o);this.#s=i,this.#i=o,this.#l=setTimeout(()=>this.#b(ia),n),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:r,login:this.#o,token:this.#n,
refresh_token:this.#r,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#f=this.#h=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
wd.includes(l.code))?a=l:this.#y(l)}}#y(o){switch(o.type){case"welcome":this.online=!0,this.#t.gateways=o.gateways??[],this.#a=this.#e>0,this.#d=0,this.#u();break;case"\
tokens":this.#n=o.token,this.#r=o.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#t.gateways=o.urls??[];break;case"pong":this.
ping=aa()-o.id>>>0;break}this.emit("message",o),(o.type==="welcome"||o.type==="tokens")&&this.adopt(o)}#u(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#d++,
this.#f++,this.#u()},xd),this.#d===Td&&this.#p();let o=this.#a&&this.expecting()?kd:Md;this.#f>=o.ping&&this.#h++>=o.answer?this.#b(ia):(this.#h===1||this.#d%Pd===
0)&&this.send({type:"ping",id:aa()})}#p(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#t.reset()}#b(o){let n=this.online;if(this.#x(),!this.#a||this.#c||
vd.includes(o.code)){this.#w(o);return}this.#m??=setTimeout(()=>this.#k(o),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#i),this.#v(),n&&this.emit("lost",o)}#v(){
let{url:o,pauseMs:n,patienceMs:r}=this.#t.next();this.#l=setTimeout(()=>{try{this.#g(o,r)}catch{this.#v()}},n)}#k({code:o}){this.#c=!0,this.online||this.#w({code:o,
reason:`no gateway answered for ${this.#e/1e3} s`})}#w(o){this.close(),this.emit("closed",o)}#x(){clearTimeout(this.#l);let o=this.#s;this.online=!1,this.#s=this.
ping=void 0,o&&(o.onopen=o.onmessage=o.onclose=null,o.close(1e3))}},aa=()=>performance.now()>>>0;var yt=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:o,retry_after:n}){super(o),this.code=t,this.retryAfter=n}},jn=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#o=!1;make(t,o){return new Promise((n,r)=>{let s=++this.#e,i={type:"request",id:s,op:t,args:o};if(this.#o)throw ca();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new yt({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:n,reject:r};
this.#t.set(s,a),a.sent=this.send(i)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:o,error:n}){let r=this.#t.get(t);
this.#t.delete(t),n?r?.reject(new yt(n)):r?.resolve(o??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[o,
{sent:n}]of this.#t)n&&this.answer({id:o,error:t})}close(){this.#o=!0;for(let{reject:t}of this.#t.values())t(ca());this.#t.clear()}},ca=()=>new yt({code:"closed",
message:"the client is closed"});function Wo(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Od=32,Vo=class extends Dt{welcome;tokens;profile;standing;battle;pause;#t;#e=new jn(t=>this.#t.send(t));#o;#n=0;#r=!1;#s=!1;#i;#a;#c=!1;constructor(t){super();
let o=new In(t,()=>this.battle!==void 0||this.#i!==void 0);o.on("message",n=>this.#m(n)),o.on("binary",n=>this.#y(n)),o.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),o.on("lost",n=>{this.#e.lose(),this.#r=!1,this.#s=!0,this.emit("reconnecting",n)}),o.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#t=
o}get ping(){return this.#t.ping}get reconnecting(){return this.#s}play(t,o,{parameters:n,vehicle:r}={}){this.#i={type:"play",game:t,mode:o,parameters:n,vehicle:r},
this.#c=!1,this.#p(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[o]){let n=await this.#e.make(t,o);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(n),n}close(){this.#r=this.#s=!1,this.#u(),this.#t.close(),this.#e.close()}#l(t){this.#i=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#p({type:t})}#m(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"\
roster":if(!this.battle)break;this.battle.roster=new Map(t.seats?.map(o=>[o.seat,o])),this.emit("roster",this.battle);break;case"paused":this.#h(t);break;case"a\
nnouncement":this.emit("announcement",t.message);break;case"ended":this.#u(),this.#g(),this.emit("ended",t);break;case"error":{let o=this.#c&&t.code==="in_battl\
e";if(this.#c=!1,o)break;this.#i=void 0,this.emit("refused",t);break}}this.#s&&this.#r&&this.welcome&&(this.#s=!1,this.emit("reconnected",this.welcome))}#d(t){let o=!this.
welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#i!==void 0,this.#g()),this.#e.flush(),o&&this.emit("welcome",t)}#f(t){let o=this.battle,n=this.#t.
battle===t.id;n||(this.#i=void 0,this.#a=void 0),this.#t.battle=t.id,this.#o=new Ho(t.scene.schema),this.#n=0;let r=o?.continuesIn(t)?o:new $n(t,s=>this.#p(s));
this.battle=r,r!==o&&o?.controls.stop(),this.#g(),o&&n&&(r.roster=o.roster,r.controls.resume(o.controls)),this.pause&&this.#h({paused:!1}),r!==o&&this.emit("bat\
tle",r)}#h(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#g(){this.#r||(this.#r=!0,this.#a&&this.#p({type:this.#a}),this.#i&&this.#p(this.#i))}#y(t){if(!this.#o||
!ra(t))return;let o=this.#o.apply(t);typeof o=="object"?(this.#n=0,this.battle?.view.apply(o)):o!=="stale"&&this.#n++%Od===0&&this.#p({type:"resync"})}#u(){this.
battle?.controls.stop(),this.battle=this.#o=this.pause=this.#t.battle=void 0,this.#a=void 0}#p(t){return this.#r&&this.#t.send(t),this.#r}};function Wt(e,t,o=0){let n=Math.max(0,-e.secondsUntil(t.get("fog.since"))-o),r=t.kind.traits.projectile?.gravity??0,s=i=>t.get(`projectile.${i}`)+t.get(`project\
ile.v${i}`)*n;return{x:s("x"),y:s("y"),z:s("z")-r*n*n/2}}var Cd=.008;function _s(e,t,o,n=3){for(let r=0;r<=n;r+=Cd){let s=Wt(e,t,-r),i=o.heightAt(s.x,s.y);if(s.
z<=i)return{...s,z:i,seconds:r}}}function Go(e,t,o){let{placedBy:n,traits:r}=t.kind;if(n===void 0)return;if(n==="projectile")return Wt(e,t);let[s,i]=[t.get(`${n}\
.x`),t.get(`${n}.y`)];return{x:s,y:i,z:o.heightAt(s,i)+t.get(`${n}.lift`,r.flight?.altitude??0)}}var Do=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#o=Number.NEGATIVE_INFINITY;#n=0;arrived(t,o){let n=o-t*this.tickMs,r=Math.abs(n-(this.#t.at(-1)??n))>
400;this.#t=r?[n]:[...this.#t.slice(-63),n];let s=[...this.#t].sort((i,a)=>i-a);this.#e=(s[Math.floor(s.length*.9)]??0)+this.tickMs}tickAt(t){let o=this.#e-this.#o,
n=Math.max(0,t-this.#n)*.1;return this.#o=Math.abs(o)>400?this.#e:this.#o+Math.max(-n,Math.min(n,o)),this.#n=t,(t-this.#o)/this.tickMs}};var Ed=64,Uo=class extends _e{constructor(o,n=()=>performance.now()){super(o.scene,o.kinds);this.now=n;this.#e=new Do(o.scene.tick_ms),o.on("tick",r=>this.#r(r)),
o.frame!==je&&this.#r(o.frame)}now;#t=[];#e;#o=-1;advance(o=this.now()){let n=this.#e.tickAt(o);for(;this.#t[0]&&this.#n(this.#t[0],n);)this.#s();let r=this.#t[0];
if(r?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:s,kind:i,values:a}of r.objects){let c=this.entities.get(s);c&&
c.kind===this.kinds[i]&&!Ad(c,a)&&(c.upcoming=a)}}}#n(o,n){return o.tick<=n||o.epoch!==this.frame.epoch||o.epoch!==this.#o}#r(o){o.epoch!==this.#o&&(this.#e=new Do(
this.scene.tick_ms)),this.#o=o.epoch,this.#e.arrived(o.tick,this.now()),this.#t.push(o)>Ed&&this.#s()}#s(){let o=this.#t.shift();this.fraction=0,o&&this.apply(o)}},
qd=96;function Ad({kind:e,shared:t},o){return["x","y"].some(n=>{let r=e.slots.get(`${e.placedBy}.${n}`);return r!==void 0&&Math.abs((o[r.index]??0)-(t[r.index]??
0))>qd*r.steps})}async function Ko(e){return(await la(new URL("signin",e))).methods??[]}function Hs(e,t,o){let n=new URL(t,e);return n.searchParams.set("return",o),la(n)}async function la(e){
let t=await fetch(e);if(t.ok)return t.json();let o={code:"unavailable",message:`the server answered with status ${t.status}`};throw new yt(await t.json().catch(
()=>o))}function v(e){let t=document.getElementById(e);if(!t)throw new Error(`the page has no #${e}`);return t}function f(e,t,...o){let n=Object.assign(document.createElement(
e),{className:t});return n.append(...o),n}function H(e,t,...o){let n=Object.assign(document.createElement("button"),{className:e,type:"button",onclick:t});return n.
append(...o),n}var Pt=({name:e})=>f("bdi","name",e),bt=e=>f("span","coins",e.toLocaleString("en"));function Vt(e,t){return e.style.setProperty("--team",t),e}function S(e,t){
e.textContent!==t&&(e.textContent=t)}function tt(e,t){e.style.setProperty("--fill",t.toFixed(2))}function Et(e){for(let t of document.querySelectorAll("[data-sc\
reen]"))t.hidden=t.dataset.screen!==e}var q=e=>e.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function re(e){let t=Math.max(0,Math.ceil(e));return`${Math.
floor(t/60)}:${String(t%60).padStart(2,"0")}`}var He=e=>e.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),jt=(e,t)=>`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`,da=e=>`${e<0?"\u2212":"+"}${Math.
abs(e).toLocaleString("en")}`,zd=new Intl.PluralRules("en",{type:"ordinal"}),Bd={one:"st",two:"nd",few:"rd"},_n=e=>`${e}${Bd[zd.select(e)]??"th"}`;function ye(e){
return e<100?jt(Math.max(1,Math.round(e)),"second"):e<6e3?jt(Math.round(e/60),"minute"):e<48*3600?jt(Math.round(e/3600),"hour"):jt(Math.round(e/86400),"day")}var Hn=e=>new Date(
e*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Ns(e,t){let o=t?`The ban ends in ${ye(t)}.`:"The ban has no\
 end.";return e?`Reason: ${He(e)} ${o}`:o}function _t(e){let t=e instanceof Error?e.message:String(e);return e instanceof yt?e.code==="banned"?`This account is \
banned. ${Ns(t,e.retryAfter)}`:He(t)+(e.retryAfter?` Wait ${ye(e.retryAfter)}.`:""):He(t)}var Rd={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Ld=3,$d=12e3,ma=6e3;function Ws(e){
let t=e?.pause,o=e?.reconnecting,n=o?"Reconnecting\u2026":t?Rd[t.reason??""]??"Paused":"";S(v("banner-title"),n),S(v("banner-detail"),o?"":t?.message??""),v("ba\
nner").toggleAttribute("hidden",n==="")}var fa=e=>Vs(f("li","panel",f("b","","Announcement"),e),$d),Gt=e=>Vs(f("li","panel",e),ma);function Rt(e){e instanceof yt&&
e.code==="closed"||Vs(f("li","panel refusal",_t(e)),ma)}function Vs(e,t){let o=v("announcements");o.append(e),o.childElementCount>Ld&&o.firstElementChild?.remove(),
setTimeout(()=>e.remove(),t)}function qt(e){S(v("toast"),e),v("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function rt(e,t,...o){let r=H(e,async()=>{r.disabled=!0,await t().catch(Rt),r.disabled=!1},...o);return r}function se(e){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...e}),t}function Nn(e,t){return f("label","field",f("span","caption",e),se(t))}function Ht({id:e,label:t,look:o="secondary"},n,...r){
let s=Object.assign(document.createElement("form"),{id:e,className:"form"}),i=Object.assign(document.createElement("button"),{className:o,textContent:t}),a=Object.
assign(f("p","refusal"),{role:"alert"});return s.append(...r,i,a),s.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,S(a,"");try{await n(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),s.reset()}catch(l){S(a,_t(l))}i.disabled=!1},s}function oo(e,t,o){let n=e.map(r=>{let i=H("",()=>{
for(let a of n)a.ariaPressed=String(a===i);o(r)},r.title);return i.dataset.tab=r.name,i});return(n.find(({dataset:r})=>r.tab===t)??n[0])?.click(),f("div","tabs",
...n)}var no=(e="")=>Nn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:e}),Wn=(e,t="password")=>Nn(e,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),Yo=e=>Nn(e,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${No.leastPassword} character\
s or more`});var X=class{constructor(t,o=sessionStorage){this.key=t;this.storage=o}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(t){t===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(t))}};var Vn=new X("player",localStorage),Gn=new X("player"),Dn=e=>new X(`open:${e}`,localStorage),Un=Wo(),ro,Jo=()=>Gn.value??Vn.value,Kn=({id:e})=>(Dn(e).value??Un)!==
Un;function ha({welcome:e,profile:t,tokens:o}){if(!e||!o)return;let{id:n,name:r}=t??e.player;ro=n,Gn.value=void 0,((Vn.value?.id??n)===n?Vn:Gn).value={id:n,name:r,
...o},Dn(n).value=Un}function Gs(){ro&&Dn(ro).value===Un&&(Dn(ro).value=void 0)}function ua(){let e=ro??Jo()?.id;for(let t of[Gn,Vn])t.value?.id===e&&(t.value=void 0);
ro=void 0}addEventListener("pagehide",Gs);var Ds=new X("visit");async function Yn({name:e,start:t=""},o){let{url:n,verifier:r}=await Hs(location.href,t,location.origin+location.pathname);Ds.value={method:e,
verifier:r,purpose:o},location.assign(n)}function pa(){let{code:e,state:t,error:o}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(e===void 0&&
o===void 0)return;history.replaceState(null,"",location.pathname);let n=Ds.value;if(Ds.value=void 0,!n)return;let{method:r,verifier:s,purpose:i}=n,a=new Error(`\
the provider did not sign you in (${o||"no reason given"})`);return{purpose:i,login:e?Promise.resolve({method:r,code:e,state:t,verifier:s}):Promise.reject(a)}}async function Us(e){let t=v("ways-in");t.replaceChildren(),Et("title");try{t.replaceChildren(...Fd(e,await Ko(location.href))),t.querySelector("input")?.focus()}catch(o){
let n=H("secondary",()=>Us(e),"Try again");t.replaceChildren(f("p","refusal",`The server cannot be reached. ${_t(o)}`),n)}}function Fd(e,t){let o=r=>t.some(s=>s.
name===r),n=[];o("guest")&&n.push(jd(e)),o("password")&&n.push(_d(e));for(let r of t.filter(({start:s})=>s))n.push(rt("secondary provider",()=>Yn(r,"sign_in"),`\
Continue with ${r.title}`));return n.length===0&&n.push(f("p","","This server lets players in only through its own launcher.")),e.kept&&n.unshift(Id(e.kept,e.resume)),
e.notice&&n.unshift(f("p","panel note",e.notice)),n}function Id(e,t){let[o,n]=Kn(e)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return f("p","panel note",f("span","",Pt(e),` ${o}.`),H("small",t,n))}function jd({signIn:e,kept:t}){let o=se({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return Ht({id:"guest",label:t?"Play as another guest":"Play as a guest",look:"primary"},({name:r})=>e({name:r}),
o)}function _d({signIn:e}){let t=s=>({name:i,password:a})=>e({login:{method:"password",name:i,password:a,register:s}}),o={"Sign in":Ht({id:"sign-in",label:"Sign\
 in"},t(!1),no(),Wn("Password")),"New account":Ht({id:"register",label:"Register"},t(!0),no(),Yo("Password"))},n=f("div",""),r=Object.entries(o).map(([s,i])=>({
name:i.id,title:s,form:i}));return f("section","panel box",oo(r,"sign-in",({form:s})=>n.replaceChildren(s)),n)}var Ks=new X("game",localStorage),Jn=new URLSearchParams(location.search).get("game")??Ks.value,ga=()=>Jn,ya=e=>e.find(({name:t})=>t===Jn)??e[0];function Qn(e,t){
Jn=Ks.value=e;let o=new URL(location.href);t.length>1?o.searchParams.set("game",e):o.searchParams.delete("game"),history.replaceState(null,"",o)}Ks.value=Jn;function so(e,t,...o){let n=Object.entries(e).filter(([r])=>t.some(s=>s[r])).map(([r,s])=>{let i=f("div","bar");return tt(i,s/Math.max(1,...t.map(a=>a[r]??0))),
f("div","",f("span","caption",r),i)});return f("div","facts",...n,f("p","",...o))}var O={x:0,y:0},M=Math.PI*2,st=e=>e/360*M,T=(e,t=0,o=1)=>Math.max(t,Math.min(o,e)),Z=(e,t,o)=>e+(t-e)*o,B=(e,t)=>Math.hypot(t.x-e.x,t.y-e.y),xt=(e,t)=>Math.atan2(
t.y-e.y,t.x-e.x),N=(e,t)=>Z(e,t,Math.random()),be=(e,t)=>Math.atan2(Math.sin(t-e),Math.cos(t-e)),kt=(e,t)=>1-Math.exp(-e*t);function wt(e,t,o){let n=T((o-e)/(t-
e));return n*n*(3-2*n)}function E(e,t,o,n=0){let[r,s]=[Math.cos(t),Math.sin(t)];return{x:e.x+o*r-n*s,y:e.y+o*s+n*r}}function vt(e,t){let o=Math.imul(e,668265261)^
Math.imul(t+40503,374761393);return o=Math.imul(o^o>>>15,2246822507),o=Math.imul(o^o>>>13,3266489909),(o>>>8)/2**24}function et(e,t){let o=vt(e,t)*16777216;return()=>vt(
o++,t)}function ct(e,t){let o=Math.floor(e),n=Math.floor(t),r=wt(0,1,e-o),s=Z(vt(o,n),vt(o+1,n),r),i=Z(vt(o,n+1),vt(o+1,n+1),r);return Z(s,i,wt(0,1,t-n))}var Hd='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Tt(e,t){let o=e.getContext("2d",t);if(!o)throw new Error("this browser has no 2D canvas");
return o}function ot(e,t=e,o){return Tt(Object.assign(document.createElement("canvas"),{width:e,height:t}),o)}function ve(e,t,o){let n=(s,i)=>Number.parseInt(s.
slice(i,i+2),16);return`#${[1,3,5].map(s=>Math.round(n(e,s)*(1-o)+n(t,s)*o)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}var p=(e,t)=>ve(e,t>0?"#fff8e0":"\
#0a1018",Math.abs(t));function b(e,t,o,n,r){e.beginPath(),e.arc(t,o,n,0,M),e.fillStyle=r,e.fill()}function G(e,t,o,n,r,s=1){e.beginPath(),e.arc(t.x,t.y,o,-M/4,(s-
.25)*M),x(e,n,r)}function y(e,t,o,n,r,s,i=0){e.beginPath(),e.roundRect(t-n/2,o-r/2,n,r,i),e.fillStyle=s,e.fill()}function K(e,t,o){e.beginPath();for(let{x:n,y:r}of t)
e.lineTo(n,r);e.closePath(),e.fillStyle=o,e.fill()}var Xn=[[1,0],[-.7,.75],[-.3,0]];function ut(e,t,o){let n=o.map(([r,s])=>({x:r*e,y:s*t}));return[...n,...n.map(
({x:r,y:s})=>({x:r,y:-s})).reverse()]}function $(e,t,o,n,r){e.beginPath(),e.moveTo(t.x,t.y),e.lineTo(o.x,o.y),x(e,n,r)}function x(e,t,o){e.strokeStyle=t,e.lineWidth=
o,e.stroke()}function z(e,t,o,n){e.save(),e.translate(t.x,t.y),e.rotate(o),n(),e.restore()}function it(e,t,o){e.setLineDash(t),o(),e.setLineDash([])}function j(e,t,o){
let n=e.globalAlpha;e.globalAlpha=n*T(t),o(),e.globalAlpha=n}function dt(e,t,{x:o,y:n},r,s){e.font=`700 9.5px ${Hd}`,e.textAlign="center",e.lineJoin="round",e.strokeStyle=
"#0b1018c0",e.lineWidth=2.2,e.strokeText(t,o,n,s),e.fillStyle=r,e.fillText(t,o,n,s)}var Q="#15101a",Qo="#08060c60",Xo=e=>x(e,Q,.9);function Y(e,t,o,n,r,s){e.beginPath(),e.ellipse(t,o,n,r,0,0,M),e.fillStyle=s,e.fill()}function R(e,t,o,n,r,s){Y(e,
t,o,n,r,s),Xo(e)}function W(e,t,o,n,r,s,i=.8){y(e,t,o,n,r,s,i),Xo(e)}function nt(e,t,...o){K(e,o.map(([n,r])=>({x:n,y:r})),t),Xo(e)}var ba=new Map;function va(e){
let t=ba.get(e)??new Path2D(e);return ba.set(e,t),t}function D(e,t,o){e.fillStyle=t,e.fill(va(o))}function L(e,t,o,n){e.strokeStyle=t,e.lineWidth=o,e.stroke(va(
n))}function k(e,t,o){D(e,t,o),L(e,Q,.9,o)}function at(e,t,o,n){L(e,Q,o+1.8,n),L(e,t,o,n)}function Zo(e,t,o=1){let r=ot(160,160*o);return r.setTransform(160/2/e,
0,0,160/2/e,160/2,160*o/2),r.lineJoin="round",t(r),r.canvas}var pt="#4fa8f5",wa=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],ie=e=>e.seat>=0,St=e=>e.team<0,ae=({teams:e,seats:t})=>e===t&&e>2,xa=e=>Math.max(0,e.team);function mt(e,t){return t===xa(e)?pt:wa[(t<e.team?t:t-1)%wa.
length]??"#c9ccd1"}function Ut(e,t){return t>=e.scene.teams?"Attackers":ae(e.scene)?Lt(e,t):t===e.team?"Allies":e.scene.teams===2&&!St(e)?"Enemies":`Team ${t+1}`}
function Ne(e){return Array.from({length:e.scene.teams},(t,o)=>(xa(e)+o)%e.scene.teams)}var ka=new Map,Ma=(e,t)=>ka.set(e,t),io=(e,t)=>mt(e,e.teamOf(t)),Lt=(e,t)=>e.
roster.get(t)?.name??ka.get(e.scene.game)?.[t]??`Bot ${t+1}`;function Kt(e){let t=st(e.get("body.heading"));return{x:e.get("body.x"),y:e.get("body.y"),heading:t,traits:e.kind.traits}}function ao({x:e,y:t,heading:o,kind:n}){
return{x:e,y:t,heading:st(o),traits:n.traits}}function C(e){let t=e?.circles?.map(({x:o=0,y:n=0,radius:r})=>Math.hypot(o,n)+r)??[];return Math.max(4,Math.hypot(
e?.length??0,e?.width??0)/2,...t)*co(e)}var co=e=>e?.scale??1,Yt=e=>(e?.height??0)*co(e),$t=e=>!!(e?.length&&e.width),We=e=>e.flight?.altitude??0;function Ve(e,t){
return t.heightAt(e.x,e.y)+We(e.traits)+Yt(e.traits.body)}function U(e){let[t,o]=[C(e)*1.6,co(e)];return{length:(e?.length??0)*o||t,width:(e?.width??0)*o||t}}function Ge(e){
let t=co(e);return e?.circles?.length?e.circles.map(({x:o=0,y:n=0,radius:r})=>({x:o*t,y:n*t,radius:r*t})):[{x:0,y:0,radius:C(e)*.8}]}function we(e,t){let{body:o}=e.
traits,{x:n,y:r}=E({x:0,y:0},-e.heading,t.x-e.x,t.y-e.y);if(!$t(o))return Ge(o).some(a=>Math.hypot(n-a.x,r-a.y)<=a.radius);let{length:s,width:i}=U(o);return Math.
abs(n)<=s/2&&Math.abs(r)<=i/2}function Pa(e,t){let o=C(e.traits.body);if(B(e,t)>o+C(t.traits.body))return!1;for(let n=e.y-o;n<=e.y+o;n+=2)for(let r=e.x-o;r<=e.x+
o;r+=2)if(we(t,{x:r,y:n})&&we(e,{x:r,y:n}))return!0;return!1}function Ot(e){let t=e.kind.traits.health?.points;return t?T(e.get("health.points",t)/t):1}var gt=e=>e?.traits??{},ce=e=>e.look?.shape??"";var Nt=.72,lo=class{constructor(t,o){this.map=t;this.#t={x:t.width/2,y:t.height/2};let n=Math.round(Math.atan2(this.#t.y-o.y,this.#t.x-o.x)/(M/4));this.#e=n*M/4;
let r=this.toStage(O);this.half={x:Math.abs(r.x),y:Math.abs(r.y)}}map;half;#t;#e;toStage(t){let{x:o,y:n}=E(O,-this.#e,t.x-this.#t.x,t.y-this.#t.y);return{x:o,y:n*
Nt}}toMap({x:t,y:o}){return E(this.#t,this.#e,t,o/Nt)}rightward(t){return Math.cos(t-this.#e)}flat(t,o){t.save(),t.scale(1,Nt),t.rotate(-this.#e),t.translate(-this.#t.
x,-this.#t.y),o(),t.restore()}};var Jt=e=>({team:e,stride:0,blow:0,seconds:.2}),le="#cfd8e3",mo="#4a5160",de="#9a6636",Ct="#5d3d27",At="#ffc857",lt="#10081830",xe="#ffffff50",V=(e,t,o,n,r)=>z(
e,{x:t,y:o},n,r);function ft(e,t,o,n,r,s){e.save(),e.transform(n,0,0,r,t,o),s(),e.restore()}var Qt=(e,t,o,n,r)=>Y(e,t,o,n,n*Nt,r);var Nd={radius:8,top:25,sky:"#6f8f3a",paint(e,{team:t,blow:o,seconds:n}){let r=Math.sin(n*55)*.35;for(let s of[.25,-.5])V(e,1,-11,s+r,()=>R(e,0,-7,3.2,7,"#e8f8f\
fc0"));L(e,Q,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(e,-1,-8,-.45-o*1.2,()=>{k(e,"#fff","M-12-1.5l-5 1.5l5 1.5z"),R(e,-6.5,0,7,4.8,t),L(e,"#ffd23a",1.7,"M-5-4q-1\
.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),R(e,1.5,-8.5,4.4,4.2,t),R(e,7.5,-10,3.8,3.8,"#ffd23a"),Y(e,8.8,-10.5,1.6,2.1,Q)}},Wd={radius:16,top:44,sky:"#7a58b0",paint(e,{
team:t,blow:o,seconds:n}){let r="#58b868",s=(i,a)=>ft(e,i,-18,1,.65+Math.cos(n*9-1.8)*.4,()=>{k(e,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z"),L(e,lt,1,
"M0-26l-16 17M0-26l-8 20")});s(8,p(t,-.3)),k(e,r,"M-8-17q-10 8-20 0q4 15 22 12z"),k(e,t,"M-25-14l-7 1l1-9l7 4z"),at(e,r,3.5,"M-4-7l-2 6h3M6-7l1 5h3"),R(e,0,-12,
13,9,r),D(e,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(e,13+o*3,-22,o*.3,()=>{k(e,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),k(e,r,"M-6 0q0-8 8-7q4 0 6 3q8 \
0 8 5q0 5-8 5q-14 4-14-6z"),R(e,4,-2,2.2,2.4,"#ffe24a"),b(e,4.6,-2,1,Q),L(e,Q,.9,"M6 3h9M13-1h.5"),o>.3&&D(e,"#ffb338","M14 3l12-4l-3 4l4 5z")}),s(0,t)}},Vd={radius:15,
top:36,sky:"#8a7a62",paint(e,{team:t,stride:o,blow:n}){for(let[r,s]of[-12,-7,6,11].entries())V(e,s,-11,(r%2?.7:-.7)*o,()=>at(e,"#4a3c38",3,"M0 0v9.5"));V(e,n*7,
-Math.abs(o)*2,n*.12,()=>{k(e,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z"),k(e,t,"M-11-29q8-4 15-1v16\
q-7 3-15 0z"),L(e,At,1.3,"M-10-16q7 2 13 0"),k(e,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),at(e,"#e0b860",4,"M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),b(
e,21.5,-22,1.5,"#ffe24a")})}},Gd={radius:23,top:68,sky:"#4a5a78",paint(e,{team:t,stride:o,blow:n}){let[r,s,i]=["#9a9ca6","#747784",p(t,.25)],a=(c,l,d)=>V(e,c,-50,
l,()=>{k(e,s,"M-5 4h10l1 16h-12z"),k(e,d,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),k(e,d,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),L(e,i,2,"M-5 26l5 4l6-5")});a(19,-.15+o*
.2-n*1.3,s);for(let c of[-1,1])V(e,c*9,-18,c*o*.25,()=>k(e,s,"M-7 0h13l1 10l4 8h-19z"));V(e,n*3,-Math.abs(o)*1.5,n*.06,()=>{k(e,r,"M-22-52l12-13l20 1l12 14l-4 2\
2l-7 14h-22l-8-16z"),D(e,xe,"M-22-52l12-13l20 1l-18 5z"),D(e,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),L(e,lt,1.4,"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),k(e,i,
"M4-42l7 8l-7 9l-7-9z"),k(e,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),L(e,i,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-o*.2,r)}},Ys={wasp:Nd,drake:Wd,ram:Vd,golem:Gd};var Zn="#f2c094";function ke(e,{team:t,stride:o,blow:n},r){let{skin:s=Zn,coat:i=t,boots:a=Ct,arm:c}=r;for(let l of[-1,1])V(e,l*2.6,-10,l*o*.6,()=>k(e,a,"M-2.2 0\
h4.4v6.5q3 .6 3 3.5h-7.4z"));V(e,n*2,-Math.abs(o)*1.2,n*.08,()=>{r.behind?.(),k(e,i,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),D(e,lt,"M-5.5-23h3q-2 8-\
1.5 16l-4-1q0-8 2.5-15z"),L(e,Ct,2,"M-6.5-12.5q6.5 1.5 13 0"),r.front?.(),V(e,1,-29,0,()=>{R(e,0,0,7.4,7,s);for(let l of[1.6,5])Y(e,l,.4,.9,1.4,Q);r.head()}),V(
e,3,-19,c[0]+(c[1]-c[0])*n,()=>{at(e,i,3.4,"M0 0h6"),V(e,7.5,0,0,r.hand),R(e,7.5,0,2.3,2.3,s)})})}var Dd={radius:11.5,top:44,sky:"#5f7fb8",paint:(e,t)=>ke(e,t,{
boots:"#8b96a8",arm:[.3,1.5],front(){k(e,le,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),D(e,t.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),L(e,At,1.6,"M-5\
.5-19v9.5M-9-16h7")},head(){k(e,t.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),k(e,le,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),D(e,lt,"M-8 6v-7q0-7 6-8q-4 5-2 \
16z"),L(e,Q,1.8,"M0-.5h8M4.5-.5v5")},hand(){k(e,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),at(e,At,1.5,"M-4-3h8M0-3v6")}})},Ud={radius:10.5,top:40,sky:"#4f9a6a",paint:(e,t)=>ke(
e,t,{arm:[.05,-.2],behind(){L(e,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),at(e,de,4,"M-9-24l3 12")},head(){k(e,"#e8873a","M-2-5q6-2 9 2q-5 0-9 2z"),k(e,p(t.team,-.15),
"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){L(e,"#f4f1e8",.6,t.blow>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),at(e,"#c98f4a",1.6,"M-3-13q9 13 0 26"),
t.blow<=.2&&L(e,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Kd={radius:10,top:42,sky:"#b0527a",paint:(e,t)=>ke(e,t,{skin:"#a878e0",boots:"#7a4fb0",arm:[.5,1.4],
behind(){at(e,"#a878e0",1.4,"M-6-10q-10 1-9-9"),k(e,"#a878e0","M-18-18l3-6l3 6z")},head(){k(e,"#fff3d0","M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z"),k(e,"#a8\
78e0","M-5-2l-9-2l8 7z"),D(e,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),k(e,"#fff","M0 3.3h6q-3 3.5-6 0z")},hand:()=>k(e,le,"M-1.5-2q-2-7 3-1\
2q1 7 .5 12z")})};function Js(e,t,o,n){V(e,t,o,0,()=>{L(e,"#e8d5a8",1.2,"M1-5q1-4 4-4"),R(e,0,0,5.5,5.5,"#2b2f3a"),b(e,-1.8,-1.8,1.6,xe),b(e,5,-9,2+Math.sin(n*40)*
.7,"#ffb338")})}var Yd={radius:10.5,top:40,sky:"#c08a3e",paint:(e,t)=>ke(e,t,{arm:[.1,-1.2],behind(){R(e,-10,-23,3.8,3.8,"#2b2f3a"),k(e,"#b99a62","M-15-22h10v12\
q-5 2-10 0z")},head(){k(e,Ct,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let o of[1.4,6])R(e,o,-.5,2.7,2.7,"#aef0ff");k(e,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 \
2 5 0q-1-3-5-2z")},hand:()=>t.blow<.2&&Js(e,4,-5,t.seconds)})},Jd={radius:11,top:45,sky:"#3f8f9a",paint:(e,t)=>ke(e,t,{coat:"#3b4658",arm:[0,-.3],behind:()=>k(e,
t.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>L(e,t.team,3,"M-4-22l9 9"),head(){k(e,Ct,"M-7-3q-3 7-1 11q5-2 5-10z"),k(e,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),
k(e,t.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){at(e,mo,1.8,"M-2-2.5h21"),k(e,de,"M-13 2l1-5h21v2.5h-13z"),t.blow>.6&&D(e,"#fff3b0","M20-2.\
5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Qd={radius:9.5,top:40,sky:"#a9a040",paint:(e,t)=>ke(e,t,{arm:[.4,1.5],head:()=>k(e,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),
hand(){at(e,de,1.2,"M0 9v-24"),at(e,le,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Xd={radius:10.5,top:44,sky:"#b8583a",paint:(e,t)=>ke(e,t,{arm:[.2,-.6],behind:()=>V(
e,-11,-24,.25,()=>{L(e,"#e8d5a8",1.2,"M0-11q0-5-5-6"),b(e,-5,-17,2.4+Math.sin(t.seconds*40)*.8,"#ffb338"),k(e,de,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),L(e,mo,1.8,
"M-8-6h16M-8 6h16"),L(e,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){k(e,"#2b2f3a","M-7.5-1.5q0-7 7.5-7t7.5 7z"),k(e,t.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},
hand(){at(e,de,1.4,"M0 2v-9"),k(e,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Zd={radius:11,top:42,sky:"#4aa892",paint:(e,t)=>ke(e,t,{coat:"#f7f4ea",arm:[.1,.7],front(){
k(e,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),k(e,t.team,"M-3-22h6l1.5 21h-9z")},head(){k(e,t.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),k(e,"#ff\
f","M-4-5l-1-7h12l-1 8z"),L(e,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){at(e,At,1.4,"M0 17v-32"),b(e,0,-18,6.5+Math.sin(t.seconds*5),"#8dffa650"),R(e,0,
-18,3.6,3.6,"#8dffa6")}})},tm={radius:19,top:64,sky:"#c9793f",paint(e,{team:t,stride:o,blow:n}){let r=(s,i)=>V(e,s,-42,i,()=>{at(e,Zn,8,"M0 0v17"),W(e,0,15,11,4,
Ct),R(e,0,23,7,6.5,Zn)});r(13,-.2+o*.3-n*1.5);for(let s of[-1,1])V(e,s*7,-16,s*o*.35,()=>k(e,Ct,"M-5 0h10v10q5 1 5 6h-15z"));ft(e,n*3,-Math.abs(o)*1.5,1,1,()=>{
k(e,t,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),D(e,lt,"M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z"),L(e,Ct,4,"M-15-20q16 4 31 0"),W(e,5,-18.5,7,6,At),
R(e,5,-53,9.5,10,Zn),k(e,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z"),R(e,11,-52,2.8,2.4,"#e8a47c");for(let s of[6,12])b(e,s,-56,1,Q);L(e,"#d9692\
a",1.8,"M3-59l5 1M11-58l4-1")}),r(-12,.15-o*.3)}},tn={knight:Dd,archer:Ud,imp:Kd,bomber:Yd,ranger:Jd,peasant:Qd,sapper:Xd,medic:Zd,giant:tm};var[De,Ta]=["#cbc4b4","#8f8878"];function Sa(e,t,o,{team:n,seconds:r}){V(e,t,o,0,()=>{at(e,Ct,1.2,"M0 0v-30"),e.transform(1,Math.sin(r*4)*.14,0,1,0,0),k(e,n,"M1\
-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var em={radius:26,top:80,sky:"#5f7fb8",paint(e,t){k(e,De,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),L(e,Ta,.8,"M-23-\
19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),D(e,lt,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),k(e,t.team,"M-8-30h16v24l-8 7l-8-7z"),D(
e,At,"M0-21l4 6l-4 6l-4-6z"),k(e,De,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),R(e,0,-44,25,9,"#7d7668"),ft(e,0,-40,.95,.95,()=>tn.archer.paint(e,t)),k(e,De,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),D(e,lt,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},om={radius:42,top:84,sky:"#5f7fb8",paint(e,t){Sa(
e,-34,-40,t),k(e,De,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),L(e,Ta,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),D(
e,lt,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),k(e,Ct,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),L(e,mo,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let o of[-27,27])V(
e,o,-17,0,()=>k(e,t.team,"M-5 0h10v20l-5 5l-5-5z"));R(e,0,-33,41,19,De),Y(e,0,-33,34,14,"#7d7668"),V(e,14-t.blow*7,-43,-.12,()=>{k(e,mo,"M0-7l27 1.5v11l-27 1.5z"),
W(e,28,0,5,15,"#2b2f3a",2),L(e,xe,1.4,"M8-4l16 1")}),k(e,t.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),D(e,lt,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),L(e,xe,
2.5,"M-18-40q2-12 10-16"),k(e,At,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),k(e,De,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-4\
2 30-84 0z")}},nm={radius:18,top:38,sky:"#7f8f5a",paint(e,{team:t,blow:o}){k(e,de,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),k(e,t,"M-19-4l19 9l19-9v6l-19 9l-19-9z"),at(
e,Ct,3.5,"M-8-3l8-16l8 16"),V(e,-o*4,-21,-.2,()=>{L(e,"#f4f1e8",.9,o>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(e,-1,1,36,5,de),at(e,p(t,-.15),3,"M4-16q18 16 0 32"),
!(o>.2)&&(at(e,"#e8d5a8",1.4,"M-15-2h34"),k(e,le,"M18-5.5l9 3.5l-9 3.5z"))})}},rm={radius:20,top:54,sky:"#5a8f4a",paint(e,t){ft(e,0,-36,.6,.6,()=>Sa(e,0,0,t)),R(
e,0,1,22,11,t.team);for(let[o,n]of[20,19.5,17,13,7.5].entries())R(e,0,-5-o*8,n,9.5-o,o%2?"#e0a030":"#f2c04e");D(e,lt,"M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z"),R(
e,3,-6,5,5.5,"#3a2410");for(let o of[0,2,4]){let n=t.seconds*3+o;R(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*12,2,1.4,"#ffd23a"),b(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*
12,.7,Q)}}},sm={radius:20,top:28,sky:"#7f8f5a",paint(e){k(e,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),D(e,xe,"M-18-14l12-11l15 2l-4 9l-13 4z"),
D(e,lt,"M9-23l10 12l2 14l-11 9l-5-26z"),D(e,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},im={radius:26,top:20,sky:"#7f8f5a",paint(e){Y(e,0,2,30,19,"#2a201860"),k(e,"#a\
39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),R(e,0,-3,15,6,"#4f493f"),k(e,De,"M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 \
4l6-1l2 5l-6 2z")}},Qs={tower:em,bunker:om,ballista:nm,hive:rm,boulder:sm,rubble:im};var en=64,Oa=new Map;function Ca(e,t,o,n,r){let s=Oa.get(t);if(!s){let i=ot(en*2);i.setTransform(en,0,0,en,en,en),r(i),s=i.canvas,Oa.set(t,s)}e.imageSmoothingEnabled=
!1,e.drawImage(s,o.x-n,o.y-n,n*2,n*2),e.imageSmoothingEnabled=!0}function Ea(e,{x:t,y:o},n,r){let s=e.createRadialGradient(t-n*.1,o-n*.12,0,t,o,n);for(let[i,a]of r)
s.addColorStop(i,a);b(e,t,o,n,s)}function J(e,t,o,n){Ca(e,`glow ${n}`,t,o,r=>Ea(r,O,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function qa(e,t,o,n,r){Ca(e,`billow ${n}\
 ${r}`,t,o,s=>{let i=et(r,7),a=p(n,-.18);for(let c=14,l=0;l<c;l++){let d=E(O,l*M*.382+i(),.66*Math.sqrt(1-l/c));Ea(s,d,.22+i()*.12+l*.012,[[0,p(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var am={radius:14,top:48,sky:"#7a2f3a",paint:(e,{seconds:t})=>V(e,7,-13,.85,()=>{J(e,O,24,"#ff7a22"),e.scale(1+Math.sin(t*30)*.06,1),k(e,"#f0561c","M0-13a13 13 \
0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),D(e,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),b(e,2,0,5.5,"#fff3c0")})},cm={radius:14,
top:44,sky:"#2f5a9a",paint:(e,{seconds:t})=>V(e,0,-22,t*2,()=>{J(e,O,24,"#5cc8ff");for(let o=0;o<6;o++)e.rotate(M/6),L(e,"#f0fcff",2.2,"M0 0h20M16-5l-5 5l5 5");
k(e,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},Xs={fireball:am,frost:cm};function Aa(e,t,o,n){t==="arrow"?(L(e,"#5d3d27",1.6,"M-10 0h16"),D(e,"#fff","M-12-2\
.5l5 2.5l-5 2.5z"),k(e,le,"M5-2l5 2l-5 2z")):t==="ball"?R(e,0,0,5,5,"#2b2f3a"):t==="bomb"?V(e,0,0,n*12,()=>Js(e,0,0,n)):t==="flame"?(J(e,O,11,o),b(e,1,0,3.5,"#f\
ffbe8")):L(e,o,2.2,"M-9 0h12")}var lm={...tn,...Ys,...Qs,...Xs};function fo(e){let t=e.spell?Xs.fireball:e.body?.altitude?Ys.wasp:e.marches?tn.peasant:Qs.tower;return lm[ce(e)]??t}var za=e=>e.
body?C(e.body)/fo(e).radius:1,Zs=e=>fo(e).top*za(e)+(e.body?.altitude??0);function me(e,t,{x:o,y:n},r,s){let[i,a]=[za(t),t.body?.altitude??0],c=a&&a+Math.sin(s.
seconds*4)*2;ft(e,o,n-c,i*r,i,()=>fo(t).paint(e,s))}var dm="#d45cf0",[tr,er,ho]=[60,74,4],mm=["#c08a55","#d5dde8",At],Ba=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function or(e){let{title:t="",cost:o=0,
count:n=1,level:r=1}=e.card??{},s=ot(tr*ho,er*ho);s.setTransform(ho,0,0,ho,tr*ho/2,er*ho/2),s.lineJoin=s.lineCap="round",y(s,0,0,tr-2,er-2,mm[r-1]??At,6),x(s,Q,
1),s.save(),y(s,0,0,tr-7,er-7,fo(e).sky,4),x(s,Q,1.4),s.clip(),fm(s,e,n),s.restore(),ft(s,-20.5,-25,1,1,()=>{k(s,dm,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8\
.5-13z"),ft(s,0,6.2,1.35,1.35,()=>dt(s,String(o),O,"#fff"))}),n>1&&dt(s,`\xD7${n}`,{x:17,y:-23},"#fff");let i=Math.min(r,5);for(let a=0;a<i;a++)V(s,(a-(i-1)/2)*
9,31.5,0,()=>k(s,At,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(s.canvas,{className:"playing-card",role:"im\
g",ariaLabel:`${t}, level ${r}, costs ${o}`})}function fm(e,t,o){let n=fo(t);for(let i=0;i<10;i++)V(e,0,0,i*M/10,()=>D(e,"#ffffff1c","M0 0l60-9v18z"));t.body&&!t.
body.altitude&&Y(e,0,34,48,20,p(n.sky,-.4));let r=Ba[Math.min(o,Ba.length)-1]??[],s=Math.min(52/n.top,1.25)*(o>1?.78:1)*(t.marches&&n.radius>n.top/3?.8:1);for(let[
i=0,a=0]of r){let c=Math.min(24,3+n.top*s/2);ft(e,i,c+a,s,s,()=>n.paint(e,Jt(pt)))}}var on=32,Ra={length:96,width:56},ti=2e3,ei=({traits:e})=>["water","bridge"].includes(ce(e));function nr(e,t,{roads:o,scenery:n},r){e.fillStyle="#3d6b3a",e.fillRect(
r.left-1,r.top-1,r.right-r.left+2,r.bottom-r.top+2),t.flat(e,()=>hm(e,t.map)),um(e,t.half);let s=n.filter(ei),i=s.map(c=>pm(c,t.map));t.flat(e,()=>{for(let{x:c,
y:l}of o)b(e,c,l,14+vt(c,l)*2,"#a89a5c");for(let{x:c,y:l}of o)b(e,c,l,12+vt(c,l)*1.5,"#d6bd84");for(let{x:c,y:l}of o)b(e,c+vt(l,c)*14-7,l+vt(c,l)*14-7,1.3,"#b89\
c66");gm(e,i);for(let c of s)ce(c.traits)==="bridge"&&z(e,c,c.heading,()=>ym(e))});let a=i.filter(({length:c})=>c>ti).map(c=>t.toStage(c).x);bm(e,t.half,a,r)}function hm(e,{
width:t,height:o}){y(e,t/2,o/2,t+22,o+22,"#2c4a2c",14),y(e,t/2,o/2,t+14,o+14,"#a39c8c",10),e.setLineDash([1.5,22]),e.lineCap="butt",e.strokeStyle="#6f695c",e.lineWidth=
7,e.strokeRect(-3.5,-3.5,t+7,o+7),y(e,t/2,o/2,t,o,"#7fb85a"),e.setLineDash([]),e.lineCap="round",e.fillStyle="#88c062";for(let n=0;n<o;n+=on)for(let r=n%(on*2);r<
t;r+=on*2)e.fillRect(r,n,Math.min(on,t-r),Math.min(on,o-n))}function um(e,t){let o=et(3,5);for(let n=0;n<t.x*t.y/500;n++)V(e,(o()*2-1)*(t.x-6),(o()*2-1)*(t.y-6),
0,()=>{L(e,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),n%6===0&&b(e,0,-5,1.5,n%12?"#fff8e0":"#ffd95a")})}function pm(e,t){let{x:o,y:n,heading:r,traits:s}=e;if(!s.
body)return{x:o,y:n,heading:r,length:Ra.length,width:40,corner:0};let i=C(s.body);if(!$t(s.body))return{x:o,y:n,heading:r,length:i*2,width:i*2,corner:i};let{length:a,
width:c}=U(s.body),l=o-a/2<=0?-1:o+a/2>=t.width?1:0;return{x:o+l*ti/2,y:n,heading:r,length:a+Math.abs(l)*ti,width:c,corner:0}}function gm(e,t){let o=[[10,"#c9b4\
7a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[n,r]of o)for(let{length:s,width:i,corner:a,...c}of t){let l=s+(a?n:1);z(e,c,c.heading,()=>y(e,0,0,l,i+
n,r,a&&a+n))}for(let n of t){let r=et(n.x,n.y),s=n.corner?.6:.8;z(e,n,n.heading,()=>{for(let i=0;i<n.length*n.width/700;i++){let[a,c]=[(r()-.5)*n.length*s,(r()-
.5)*n.width*s];V(e,a,c,0,()=>L(e,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function ym(e){let{length:t,width:o}=Ra;y(e,0,0,t+14,o-14,lt);for(let n=0;n<7;n++)W(e,0,
(n-3)*(o/7),t,o/7,p("#b9834a",vt(n,1)*.2-.08));for(let n of[-1,1]){W(e,n*t/2,0,6,o+4,Ct,2);for(let r of[-1,1])R(e,n*t/2,r*o/2,6,4.5,"#8a5a30")}}function bm(e,t,o,n){
for(let s=Math.floor(n.top/44/Nt);s*44*Nt<n.bottom+80;s++)for(let i=Math.floor(n.left/44)-1;i*44<n.right+44;i++){let a=et(i,s),[c,l]=[(i+a()*.8)*44,(s+a()*.8)*44*
Nt],d=Math.max(Math.abs(c)-t.x-34,-l-t.y-16,l-t.y-66);if(d<0||o.some(u=>Math.abs(c-u)<46))continue;let[m,h]=[.85+a()*.35,p("#3f8a48",a()*.12-Math.min(.55,.08+d/
330))];ft(e,c,l,m,m,()=>vm(e,h,a()<.55))}}function vm(e,t,o){Y(e,3,0,20,9,lt),W(e,0,-5,6,12,Ct),o?(k(e,p(t,-.12),"M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-\
5l11-15h-5z"),D(e,lt,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(k(e,t,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z"),D(e,lt,"M\
21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),D(e,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function rr(e,{x:t,y:o,traits:n},r){let s=C(n.body);Qt(e,t+(n.marches?0:4),o+(n.marches?0:2),s*1.08,"#10200c48"),r&&n.marches&&x(e,r,1.5)}function La(e,t,o,n){for(let s of n)
rr(e,s);for(let s of o)rr(e,s,s.team);let r=({y:s,traits:i})=>s+(i.body?.altitude?1e4:0);for(let s of[...n,...o].sort((i,a)=>r(i)-r(a)))wm(s)?xm(e,t,s):me(e,s.traits,
s,1,Jt(Q));for(let s of o)km(e,s)}var wm=e=>"entity"in e;function xm(e,t,o){let{entity:n,traits:r,x:s,y:i,facing:a,flinch:c}=o,[l,d]=[t.secondsUntil(n.get("figh\
ter.wakes_at")),r.fighter?.wakes??0],m=l>0?T(1-(d-l)/.2):0,h={x:s-a*c*1.5,y:i-m**2*60};if(j(e,l>0?.75-m/2:1,()=>me(e,r,h,a,o)),!o.frozen)return;let u=r.body?.altitude??
0;ft(e,s,i-u,C(r.body)/10,(Zs(r)-u)/30,()=>{j(e,.55,()=>k(e,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),L(e,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function km(e,{
entity:t,traits:o,team:n,x:r,y:s,flinch:i}){let a=Ot(t);if(a===1&&!o.prize)return;let[c,l]=o.prize?[C(o.body)+34,11]:[C(o.body)*1.4+8,3],d=s-Zs(o)-l/2-2;y(e,r,d,
c+2.5,l+2.5,Q,3),y(e,r-c*(1-a)/2,d,c*a,l,i>.5?"#fff":n,2),o.prize&&ft(e,r,d+4,1.15,1.15,()=>dt(e,String(t.get("health.points")),{x:0,y:0},"#fff"))}var nn={width:640,height:896},$a=[140,500],Mm=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function Fa(e){let t=Tt(e.canvas,{alpha:!1}),o=new lo(nn,{x:nn.width/2,
y:nn.height}),n=nn.height/2,r=[{x:nn.width/2,y:n,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...$a.map(i=>({x:i,y:n,heading:0,traits:{look:{
shape:"bridge"}}}))],s=$a.flatMap(i=>Array.from({length:80},(a,c)=>({x:i+(c%2?8:-8),y:130+c*8})));e.fit(),Object.assign(e,{x:0,y:0}).frame(t),t.lineJoin=t.lineCap=
"round",nr(t,o,{roads:s,scenery:r},e.bounds);for(let[i,a,c,l,d]of Mm){let m={look:{shape:i},body:{circles:[{radius:a}]}};rr(t,{x:c,y:l,traits:m}),me(t,m,{x:c,y:l},
d,Jt(d>0?pt:"#f2604a"))}}var Pm=3e4,Tm=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Me=class{constructor(t){this.tips=t}tips;element=f("dl","help panel");#t=performance.
now();#e=sessionStorage.getItem("help");#o="";toggle(){this.#e=this.#n?"closed":"open",sessionStorage.setItem("help",this.#e)}get#n(){return this.#e?this.#e==="\
open":performance.now()-this.#t<Pm}update(){let t=this.#n?[...this.tips(),...Tm,["H","hide this"]]:[["H","help"]];t.join()!==this.#o&&(this.#o=t.join(),this.element.
replaceChildren(...t.flatMap(([o,n])=>[f("dt","",o),f("dd","",n)])))}};var rn=4,Sm={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},sr=class extends Dt{constructor(o,n){super();this.battle=o;this.view=n;n.on("event",({name:r,values:{reason:s=0}})=>{r==="play_refus\
ed"&&(this.picked??=this.#t,this.emit("refused",Sm[s]??"That cannot be played"))})}battle;view;picked;#t;get deck(){return this.view.having("deck.energy").find(
({seat:o})=>o===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(o){return this.battle.kinds[this.deck?.get(`deck.cards.${o}`,-1)??
-1]}afforded(o){return this.energy/(gt(o).card?.cost??1)}pick(o){this.picked=o,o!==void 0&&this.emit("picked")}play(o){let n=this.cardAt(this.picked);n?B(o,this.
battle.terrain.nearest(o))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(n),...o})?[this.#t,
this.picked]=[this.picked,void 0]:this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Om=1.6,Cm=24,Pe=class{#t=[];add({x:t,y:o},n,r){this.#t.push({x:t,y:o,text:n,color:r,age:0})>Cm&&this.#t.shift()}draw(t,o){for(let n of this.#t){let{x:r,y:s,
text:i,color:a,age:c}=n;j(t,(1-c)*3,()=>dt(t,i,{x:r,y:s-34-Math.sqrt(c)*22},a)),n.age+=o/Om}this.#t=this.#t.filter(({age:n})=>n<1)}};var Em=500,qm=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Ia={x:7,y:-4},Am=[["chip","wave","puff"],["light","flame","spark"]],uo=class{#t=[];add(t){this.#t.push({...t,
age:0})>Em&&this.#t.shift()}update(t){let o=1-kt(4.5,t);for(let n of this.#t){let{angle:r=0,speed:s=0}=n,i=n.form==="puff"?1:0;n.x+=(Math.cos(r)*s+Ia.x*i)*t,n.y+=
(Math.sin(r)*s+Ia.y*i)*t,n.speed=s*o,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let o of Am){for(let n of this.#t)o.includes(n.form)&&
zm(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function zm(e,t,o){let{x:n,y:r,color:s,angle:i=0,speed:a=0,opacity:c=1}=t,l=Z(...t.size,1-(1-o)**
2);switch(e.globalAlpha=c*(1-o**(t.form==="chip"?4:1.4)),t.form){case"puff":qa(e,t,l,s,Math.floor(Math.abs(i)*100)%3);break;case"light":J(e,t,l,s);break;case"wa\
ve":G(e,t,l,s,3*(1-o));break;case"spark":{let d=1+a*.035;$(e,t,{x:n-Math.cos(i)*d,y:r-Math.sin(i)*d},s,l);break}case"chip":z(e,t,i+a/12,()=>{e.fillStyle=s,e.fillRect(
-l,-l/2,l*2,l)});break;case"flame":z(e,t,i,()=>{K(e,ut(l,l,qm),s)});break}}var P=(e,t,o,n,r,s=0)=>({wave:e,hertz:[t,o],seconds:n,volume:r,delay:s}),Bm=900,Rm=24,ir=class{muted=!1;listener={x:0,y:0};#t;#e;#o=0;unlock(){if(this.#t)return;
let t=new AudioContext,o=new DynamicsCompressorNode(t);o.connect(t.destination);let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(
0).set(Float32Array.from({length:n.length},()=>N(-1,1))),this.#t={context:t,output:o,noise:n}}chime(...t){for(let[o,n]of t.entries())this.play({wave:"triangle",
hertz:[n,n],seconds:.3,volume:.15,delay:o*.08})}buzz(){this.play({wave:"square",hertz:[140,110],seconds:.18,volume:.08})}hum(t,o,n){if(this.#t?.context.state!==
"running"||this.muted)return;let{context:r,output:s}=this.#t;if(!this.#e){this.#e={tone:new OscillatorNode(r),level:new GainNode(r,{gain:0})};let l=new BiquadFilterNode(
r,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(s),this.#e.tone.start()}let[{tone:i,level:a},c]=[this.#e,r.currentTime];i.type=t,i.frequency.
setTargetAtTime(o,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:o,seconds:n,volume:r,delay:s=0},i=this.
listener){let a=r*T(1-B(i,this.listener)/Bm)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#o>=Rm)return;let{context:c,output:l,noise:d}=this.#t,m=c.
currentTime+s,h=(F,I,It)=>F.setValueAtTime(I,m).exponentialRampToValueAtTime(It,m+n),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:N(.8,1.2)}):
new OscillatorNode(c,{type:t}),g=new BiquadFilterNode(c,{frequency:6e3}),w=new GainNode(c),A=new StereoPannerNode(c,{pan:T((i.x-this.listener.x)/500,-1,1)});h(u instanceof
OscillatorNode?u.frequency:g.frequency,...o),h(w.gain,a,.001),u.connect(g).connect(w).connect(A).connect(l),this.#o++,u.onended=()=>this.#o--,u.start(m),u.stop(
m+n)}};var ja=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],_a=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],Lm=[P("noise",4200,1400,.04,.07)],po=(e,t,o,...n)=>n.
map((r,s)=>P(e,r,r,t*2.5,o,s*t)),$m={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:ja,tower:ja,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:_a,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[..._a,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},Fm={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...po("sine",.05,.07,2637,2093,3136,2349)],mend:po("sine",.07,.03,784,1175),full:po("sine",.06,.06,880,1319),rush:po("square",.1,.06,392,523,659,784,1047),
taken:po("sawtooth",.14,.08,392,523,659,784),lost:po("sawtooth",.2,.08,330,262,196)},go=class{constructor(t){this.sound=t}sound;play(t,o){for(let n of Fm[t])this.
sound.play(n,o)}blow(t,o){let n=N(.9,1.1);for(let r of $m[t]??Lm)this.sound.play({...r,hertz:[r.hertz[0]*n,r.hertz[1]*n]},o)}blast(t,o){let n=T(t/90,.3);this.sound.
play(P("noise",1700,60,.25+n*.7,n*.6),o),this.sound.play(P("sine",95,28,.2+n*.4,n*.6),o)}};var ar=class{constructor(t,o,n){this.seat=t;this.board=o;this.troops=n;this.#o=new go(t.sound),t.view.on("event",r=>this.#r(r)),t.view.on("remove",r=>this.#a(r))}seat;board;troops;#t=new uo;#e=new Pe;#o;#n=[];update(t){
this.#t.update(t);for(let o of this.#n)o.age+=t/o.seconds;this.#n=this.#n.filter(({age:o})=>o<1);for(let o of this.troops.all){if(o.struck&&this.#o.blow(ce(o.traits),
o),o.flinch<1)continue;let{height:n=0,altitude:r=0}=o.traits.body??{},s={x:o.x,y:o.y-r-n/2};this.#c(s,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,
.6]})}}drawGround(t){for(let{x:o,y:n,radius:r,color:s,age:i}of this.#n)j(t,(1-i)*2,()=>{Qt(t,o,n,r,`${s}48`),x(t,`${s}90`,1.5)})}drawAir(t,o){this.#t.draw(t),this.#e.
draw(t,o)}#r({name:t,values:{x:o=0,y:n=0,seat:r=0,card:s=-1,kind:i=-1,radius:a=0}}){let{battle:c}=this.seat,l=this.board.toStage({x:o,y:n});if(t==="burst"&&this.#s(
gt(c.kinds[i]),l,a),t!=="played")return;let[d,m]=[gt(c.kinds[s]),io(c,r)],{title:h="",level:u=1}=d.card??{};this.#e.add(l,u>1?`${h} \xB7 level ${u}`:h,"#fff"),this.#o.
play(d.spell?"cast":"play",l),!d.spell&&(this.#n.push({...l,radius:C(d.body)+14,color:m,seconds:.9,age:0}),this.#c(l,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,
size:[3,9],opacity:.7}))}#s({spell:t,mends:o,look:n},r,s){if(!t?.freeze&&!o){this.#i(r,s);return}let i=n?.color||"#9fe6ff";this.#n.push({...r,radius:s,color:i,seconds:t?.
freeze||.5,age:0}),this.#c(r,o?6:24,s*4,{form:"light",color:i,seconds:.8,size:[5,1]}),this.#o.play(o?"mend":"freeze",r)}#i(t,o){this.#n.push({...t,radius:o*.8,color:"\
#3a2a18",seconds:2.5,age:0}),this.#c(t,5,o*3,{form:"puff",color:"#4a4540",seconds:1.1,size:[o*.2,o*.45],opacity:.5}),this.#c(t,6,o*3,{form:"puff",color:"#f0561c",
seconds:.55,size:[o*.25,o*.45]}),this.#c(t,4,o*1.6,{form:"puff",color:"#ffc04a",seconds:.45,size:[o*.25,o*.4]}),this.#c(t,10,o*8,{form:"spark",color:"#ffc060",seconds:.5,
size:[1.6,.6]}),this.#o.blast(o,t)}#a(t){let o=this.troops.of(t);if(!o)return;let{traits:n,team:r}=o,[s,i]=[C(n.body),{x:o.x,y:o.y-(n.body?.altitude??0)-10}];if(this.#c(
i,5,s*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[s*.4,s*.8],opacity:.8}),this.#c(i,5,s*12,{form:"chip",color:r,seconds:.7,size:[2.2,1.4]}),this.#o.play("fa\
ll",i),!n.prize)return;this.#i(o,s*2.4),this.#c(i,24,s*16,{form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.seat;if(St(a))return;let c=t.
team===a.team;qt(c?"Tower lost: they gain ground":"Tower taken: you gain ground"),this.#o.play(c?"lost":"taken")}#c({x:t,y:o},n,r,s){for(let i=0;i<n;i++)this.#t.
add({...s,x:t,y:o,angle:N(0,M),speed:r*N(.3,1)})}};var cr=class{constructor(t,o,n){this.battle=t;this.view=o;this.board=n}battle;view;board;#t=new WeakMap;drawTargets(t){for(let o of this.view.having("spell.x")){
let{at:n,left:r,radius:s}=this.#e(o),i=mt(this.battle,o.team);Qt(t,n.x,n.y,s*(1-r),`${i}38`),Qt(t,n.x,n.y,s,`${i}20`),it(t,[7,6],()=>x(t,i,2))}}draw(t,o){for(let n of this.
view.having("bolt.x"))this.#o(t,n,o);for(let n of this.view.having("spell.x")){let{at:r,left:s}=this.#e(n),i=n.team===Math.max(0,this.battle.team)?1:-1,a={x:r.x-
i*s*280,y:r.y-s*320};me(t,n.kind.traits,a,i,{...Jt(""),seconds:o})}}#e(t){let{delay:o=0,radius:n=0}=gt(t.kind).spell??{},r=o&&T(this.view.secondsUntil(t.get("sp\
ell.falls_at"))/o);return{at:this.board.toStage({x:t.get("spell.x"),y:t.get("spell.y")}),left:r,radius:n}}#o(t,o,n){let[r,s,{traits:i}]=[o.get("bolt.x"),o.get("\
bolt.y"),o.kind],a=this.board.toStage({x:r,y:s}),c={x:a.x,y:a.y-o.get("bolt.z")+this.battle.terrain.heightAt(r,s)},l=this.#t.get(o),d=l&&B(l,c)>.5?xt(l,c):l?.angle;
this.#t.set(o,{...c,angle:d}),d!==void 0&&(Qt(t,a.x,a.y,3,"#10200c40"),z(t,c,d,()=>Aa(t,ce(i),i.look?.color||"#fff3b0",n)))}};var Ha="#f2604a",Im=M*.382;function Na(e,{half:t},o){if(!(o>=t.x)){e.save(),e.beginPath(),e.rect(o,-t.y,t.x-o,t.y*2),e.fillStyle="#14102840",e.fill(),e.clip(),e.
beginPath();for(let n=-t.x;n<t.x+t.y*2;n+=28)e.moveTo(n,-t.y),e.lineTo(n-t.y*2,t.y);x(e,`${Ha}70`,2),e.restore(),it(e,[9,8],()=>$(e,{x:o,y:-t.y},{x:o,y:t.y},"#f\
ff",2))}}function Wa(e,{body:t},o,n,r){let s=t?C(t):0;if(Math.abs(o.x)>e.half.x-s||Math.abs(o.y)>e.half.y-s*Nt)return!1;if(!t)return!0;let i=e.toMap(o),a=Array.
from({length:16},(l,d)=>E(i,d*M/16,s)),c=l=>[i,...a].some(d=>we(l,d));return o.x<=n&&(!!t.altitude||!r.some(c))}function Va(e,t,o,n,r){let{spell:s,fighter:i,card:a,
body:c}=t,[l,d,m]=[n?"#ffffff":Ha,C(c),a?.count??1],h=s?.radius??Math.max(d*Math.sqrt(m*2)+4,d+(i?.range??0));Qt(e,o.x,o.y,h,`${l}${n?28:50}`),x(e,`${l}c0`,1.5);
let u=Array.from({length:m},(g,w)=>E({x:0,y:0},M/4+w*Im,m>1?d*Math.sqrt(2*w+1):0));j(e,n?.75:.4,()=>{for(let{x:g,y:w}of u.sort((A,F)=>A.y-F.y))me(e,t,{x:o.x+g,y:o.
y+w*Nt},1,{...Jt(pt),seconds:r})})}var jm=.3,oi=class{constructor(t,o,n){this.entity=t;this.board=n;this.traits=gt(t.kind),this.team=mt(o,t.team),Object.assign(this,n.toStage(Kt(t))),this.facing=
t.team===Math.max(0,o.team)?1:-1,this.seconds=this.#t=Math.random()*20,this.#o=t.get("strikes.blows"),this.#n=t.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;blow=0;seconds;flinch=0;frozen=!1;struck=!1;#t=0;#e=0;#o;#n;update(t,o,n){
let{entity:r}=this,[s,i,a]=[r.get("strikes.blows"),r.get("health.points"),Kt(r)],c=this.board.toStage(a),l=B(this,c);if(Object.assign(this,c),this.struck=s!==this.#o,
this.flinch=i<this.#n&&!this.traits.decays?1:Math.max(0,this.flinch-n/.15),[this.#o,this.#n]=[s,i],this.frozen=r.get("fighter.thaws_at")>t.tick,this.frozen)return;
this.seconds+=n,this.blow=this.struck?1:Math.max(0,this.blow-n/jm),this.#t+=l,this.#e=Z(this.#e,l>n*6?1:0,kt(12,n)),this.stride=Math.sin(this.#t*2.6/C(this.traits.
body))*this.#e;let d=r.get("fighter.engaged")?this.#r(o):this.traits.marches?this.board.rightward(a.heading):0;Math.abs(d)>.25&&!this.traits.prize&&(this.facing=
Math.sign(d))}#r(t){let o;for(let n of t)n.team!==this.team&&(!o||B(this,n)<B(this,o))&&(o=n);return o?(o.x-this.x)/B(this,o):0}},lr=class{constructor(t,o,n){this.
battle=t;this.view=o;this.board=n}battle;view;board;all=[];of(t){return this.all.find(o=>o.entity===t)}update(t){let{battle:o,view:n,board:r}=this;this.all=n.having(
"body.x").map(s=>this.of(s)??new oi(s,o,r));for(let s of this.all)s.update(n,this.all,t)}};var[_m,Hm]=[4,11],Ga=12,dr=class e{constructor(t,o,n){this.seat=t;this.hand=o;this.board=n;let{battle:r,view:s,camera:i,sound:a}=t;this.#t=Tt(i.canvas,{alpha:!1}),
this.#e={roads:Nm(r.terrain),scenery:r.scenery.map(ao)},this.#o=this.#e.scenery.filter(c=>!ei(c)).map(c=>({...n.toStage(c),traits:gt(c)})),this.#r=new lr(r,s,n),
this.#s=new cr(r,s,n),this.#i=new ar(t,n,this.#r),a.listener=O}seat;hand;board;#t;#e;#o;#n=new Map;#r;#s;#i;#a;#c=0;static of(t,o){let{battle:n,view:r}=t,s=r.having(
"body.x").find(({kind:i,team:a})=>i.traits.prize&&a===Math.max(0,n.team));return s&&new e(t,o,new lo(n.terrain,Kt(s)))}frame(t,o){let[n,r,s]=[this.hand,this.board,
this.#t];this.#c+=t,this.#r.update(t),this.#i.update(t),this.#l();let[i,a]=[n.cardAt(n.picked),n.deck?.get("deck.front")??0];i?.traits.body&&Na(s,r,a),this.#i.drawGround(
s),this.#s.drawTargets(s),La(s,this.seat.view,this.#r.all,[...this.#o,...this.#d()]),this.#s.draw(s,this.#c),this.#i.drawAir(s,t);let c=o();!i||!c||Va(s,gt(i),c,
Wa(r,gt(i),c,a,this.#f()),this.#c)}#l(){let[{camera:t},o]=[this.seat,this.#t],{width:n,height:r}=t.canvas;(this.#a?.image.width!==n||this.#a.image.height!==r)&&
(this.#a=this.#m(n,r)),Object.assign(t,{x:0,y:this.#a.y,scale:this.#a.scale}),o.resetTransform(),o.drawImage(this.#a.image,0,0),t.frame(o),o.lineJoin=o.lineCap=
"round"}#m(t,o){let[{camera:n},{half:r}]=[this.seat,this.board],s=o/innerHeight,i=Number.parseFloat(getComputedStyle(document.documentElement).fontSize)*s,[a,c]=[
v("scores").offsetTop*s+_m*i,Hm*i],l=Math.max(o/3,o-a-c),d=Math.min(t/2/(r.x+Ga),l/2/(r.y+Ga)),m=(c-a)/2/d,h=ot(t,o,{alpha:!1});return Object.assign(n,{x:0,y:m,
scale:d}).frame(h),h.lineJoin=h.lineCap="round",nr(h,this.board,this.#e,n.bounds),{image:h.canvas,scale:d,y:m}}#d(){let t=new Set;for(let{x:o,y:n,traits:r}of this.#r.
all.filter(({traits:s})=>s.prize))t.add(`${o} ${n}`),this.#n.set(`${o} ${n}`,{x:o,y:n,traits:{body:r.body,look:{shape:"rubble"}}});return[...this.#n].flatMap(([
o,n])=>t.has(o)?[]:[n])}#f(){let t=this.#r.all.filter(({traits:o})=>!o.marches).map(({entity:o})=>Kt(o));return[...this.#e.scenery.filter(({traits:o})=>o.body),
...t]}};function Nm(e){let{columns:t,rows:o,cell:n}=e;return Array.from({length:t*o},(r,s)=>({x:(s%t+.5)*n,y:(Math.floor(s/t)+.5)*n})).filter(({x:r,y:s})=>e.textureAt(
r,s)==="road")}var Wm=2600,mr=class{constructor(t){this.element=t;t.append(this.#e,this.#t)}element;#t=f("span","");#e=f("div","face");#o;show(t){t!==this.#o&&(this.#o=t,this.
element.dataset.card=t?.name,this.#e.replaceChildren(or(gt(t))),S(this.#t,gt(t).card?.title??""))}},fr=class{constructor(t,o,n){this.seat=t;this.hand=o;this.drop=
n;this.#i=new go(t.sound);let r=f("div","hand",...this.#t.map(s=>s.element));this.element=f("div","tray",this.#s,this.#e.element,r,this.#r),o.on("picked",()=>this.#i.
play("pick")),o.on("refused",s=>{S(this.#s,s),this.#s.animate({opacity:[1,1,0],offset:[0,.8,1]},Wm),t.sound.buzz()})}seat;hand;drop;element;dragged;#t=Array.from(
{length:rn},(t,o)=>this.#l(o));#e=new mr(f("div","upcoming",f("span","caption","Next")));#o=f("b","");#n=f("div","bar");#r=f("div","energy",this.#o,this.#n);#s=Object.
assign(f("p","why panel"),{role:"alert"});#i;#a=!1;#c;update(){let{hand:t}=this,{deck:o,energy:n}=t;if(this.element.hidden=!o,!o)return;for(let[a,c]of this.#t.entries()){
let l=t.cardAt(a);c.show(l),c.element.ariaPressed=String(a===t.picked),c.element.classList.toggle("unaffordable",t.afforded(l)<1),tt(c.element,T(t.afforded(l)))}
this.#e.show(t.cardAt(rn));let r=gt(o.kind).deck?.most??1,[s,i]=[n>=r,this.seat.view.tick>=o.get("deck.rush_at")];S(this.#o,String(Math.floor(n))),this.#n.style.
setProperty("--fill",(n/r).toFixed(3)),this.#n.style.setProperty("--most",String(r)),this.#r.classList.toggle("rushed",i),s&&!this.#a&&this.#i.play("full"),i&&this.#c===
!1&&(qt("Double energy"),this.#i.play("rush")),[this.#a,this.#c]=[s,i]}#l(t){let o=Object.assign(f("button","",f("kbd","",String(t+1))),{type:"button"}),n=({clientX:r,
clientY:s})=>document.elementFromPoint(r,s)===this.seat.camera.canvas?{x:r,y:s}:void 0;return o.onpointerdown=r=>{r.button===0&&(o.setPointerCapture(r.pointerId),
this.hand.pick(t))},o.onpointermove=r=>{o.hasPointerCapture(r.pointerId)&&(this.dragged=n(r))},o.onpointerup=r=>{let s=n(r);s&&this.hand.picked===t&&this.drop(s)},
o.onlostpointercapture=()=>{this.dragged=void 0},new mr(o)}};var Vm=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function Da(e){let{battle:t,view:o,camera:n,input:r,
panels:s}=e,i,a=new sr(t,o),c=u=>i&&a.play(i.board.toMap(u)),l=new fr(e,a,u=>c(n.toMap(u))),d=new Me(()=>Vm);s.append(l.element,ie(t)?d.element:"");let m=new Map(
[["Mouse0",()=>c(r.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>d.toggle()]]);for(let u=0;u<rn;u++)for(let g of["Digit","Nu\
mpad"])m.set(g+(u+1),()=>a.pick(u));let h=()=>l.dragged?n.toMap(l.dragged):n.canvas.matches(":hover")?r.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:u=>ie(t)?m.get(u):void 0},frame(u){i??=dr.of(e,a),i?.frame(u,h),l.update(),d.update()}}}var ri=(e,t)=>e[t]??{};function ni(e,t){let{health:o,strikes:n,spell:r,fighter:s,marches:i,mends:a,decays:c}=ri(t,e),l={Health:o?.points,Damage:n?.damage??r?.damage,
Heals:a?.points,Range:n&&s?.range,Radius:r?.radius,Speed:i?.speed,Seconds:c?.lasts??r?.freeze};return Object.fromEntries(Object.entries(l).flatMap(([d,m])=>m?[[
d,m]]:[]))}var Ua={drawBackdrop:Fa,measuresOf:ni,open:Da,impersonal:!0,blurbs:{duel:"Your deck against another, to the bunker's fall.",doubles:"Two decks a side\
, and slower energy.",ranked:"One against one on the bridges, for rating."},sumUpDeck(e,t){return`A card costs ${(e.reduce((n,r)=>n+(ri(t,r).card?.cost??0),0)/Math.
max(1,e.length)).toFixed(1)} energy on average.`},portraitOf:(e,t)=>or(ri(t,e)),factsOf:(e,t,o)=>so(ni(e,o),t.map(n=>ni(n,o)))};var ur={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},hr=class{constructor(t,o,n,r){
this.client=t;this.camera=o;this.minimap=n;let s=(i,a)=>addEventListener(i,a,{signal:r});s("keydown",i=>{this.shift=i.shiftKey,!i.ctrlKey&&!i.metaKey&&!i.altKey&&
this.#s(i.code)&&i.preventDefault()}),s("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),s("mousemove",i=>this.#n(i)),s("mousedown",i=>{i.preventDefault(),this.#n(
i),i.target===o.canvas&&this.#s(`Mouse${i.button}`),i.target===n&&this.#r(i)}),s("mouseup",i=>{this.#n(i),this.#i(`Mouse${i.button}`)}),s("wheel",({deltaY:i})=>i&&
this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),s("contextmenu",i=>i.preventDefault()),s("blur",()=>{this.shift=!1,this.#i(...this.#o.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#o=new Map;get held(){return[...this.#o.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:o}=this.pointer;this.client.battle?.controls.aim(t,o)}#n(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#r({offsetX:t,offsetY:o,
button:n}){let{width:r=0,height:s=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*r,y:o/this.minimap.clientHeight*s},this.bindings?.actionFor(
`Minimap${n}`)?.(),this.#e=void 0}#s(t){if(this.#o.has(t))return!0;let o=this.bindings?.actionFor(t),n=o?void 0:this.bindings?.held[t];return!o&&!n?!1:(this.#o.
set(t,n),this.client.battle?.controls.hold(...this.held),o?.(),!0)}#i(...t){for(let o of t)this.#o.delete(o)&&this.bindings?.release?.(o);this.client.battle?.controls.
hold(...this.held)}};var[Xt,yo,sn,Ka]=["#aab2bd","#4a505c","#96602f","#d9a441"],pr=(e,t,o=sn)=>nt(e,o,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),Ya=e=>nt(e,sn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),an={grenade(e){W(e,0,-4.4,3,2.4,Xt),R(e,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(e,0,t,6.6,.6,"#30451c");y(e,0,0,.6,8,"#30451c")},bomb(e){$(e,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(e,1.5,-5.6,3.6,2.6,Xt),R(e,0,.5,6.4,6.4,"#3a3d4d"),Y(e,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(e){$(e,{x:2,y:-2},{x:4,y:-9},Xt,.9);
for(let t of[-2.8,0,2.8])W(e,0,t,13,2.8,"#d4482f",1.2);W(e,0,0,4.6,9.4,yo)},mine(e){for(let t of[-5.5,0,5.5])nt(e,Xt,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);R(e,0,
1.2,7.5,4.2,"#3d434c"),R(e,0,0,5.4,2.8,"#6b7480")}},Ja={pistol(e){pr(e,-3),W(e,1,-.6,11,3,Xt),y(e,5,-2.5,1,1,Xt)},rifle(e){Ya(e),W(e,8,-.5,9,1.6,Xt,0),nt(e,yo,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(e,1,-.3,11,3.4,yo)},shotgun(e){Ya(e),nt(e,Ka,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(e,2,1.8,6,2,sn)},rocket_launcher(e){
pr(e,0,yo),nt(e,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(e,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])W(e,t,-1,2.2,6.2,yo)},phase_gun(e){pr(e,-5,yo),W(e,4,-.6,12,
1.6,Xt),R(e,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])W(e,t,-.6,1.5,7.5-t/2,"#dcb8ff");R(e,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(e){pr(e,-5),nt(e,Ka,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(e,-2,-1.2,11,7,"#7fc23c",3),Y(e,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(e){W(e,-9,-.6,5,1.2,sn),W(e,-11,-.6,1.6,5,sn),W(e,1,-.6,
16,3.2,"#55c4d8"),R(e,6,3,3.2,3,Xt),nt(e,Xt,[9,-1.8],[12.5,-.6],[9,.6])}};function gr(e,t=""){(Ja[t]??an[t]??Ja.pistol)?.(e)}var Ue={cross(e,t){y(e,0,0,9,3.2,t,
.5),y(e,0,0,3.2,9,t,.5)},bullet(e){for(let t of[-3.2,0,3.2])nt(e,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:e=>nt(e,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(e,t)=>nt(e,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(e,t)=>nt(e,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(e,t)=>Qa(e,"\xD74",t),mystery:(e,t)=>Qa(e,"?",t),poison(e,t){W(e,0,3,4.6,3.6,t),
R(e,0,-1,4.4,3.8,t);for(let o of[-1.7,1.7])b(e,o,-.6,1.15,"#15101a")},gadget(e,t){let o=Array.from({length:16},(n,r)=>{let[s,i]=[r*Math.PI/8,r%2?3.4:5.2];return[
Math.cos(s)*i,Math.sin(s)*i]});nt(e,t,...o),b(e,0,0,1.5,"#15101a")}};function Qa(e,t,o){Object.assign(e,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:o}),e.strokeText(t,0,3.6,11),e.fillText(t,0,3.6,11)}var Xa=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],Za=M/8;function Te(e,t){let{heading:o,walked:n=0,pace:r=O,wincing:s}=t,i=C(t.traits.body)/10,a=Math.round(o/Za)*
Za,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=s?"#ffffff":Xa[t.seat%Xa.length]??"#7dbb4a",d=s?"#ffd9d0":t.color,[m,h]=[Math.sin(n/7),Math.min(1,Math.
hypot(r.x,r.y))];e.save(),e.lineJoin="round",e.scale(1.1*i**1.6,1.1*i**1.2),Y(e,0,9.5,9.5,3.8,Qo);for(let u of[-1,1]){let g=m*u,w={x:u*(1.6+Math.abs(c.y)*1.8)+g*
r.x*4.5,y:9+g*r.y*2.6-Math.max(0,g)*h*1.5};$(e,{x:u*2,y:4},w,p(l,-.45),2.4),R(e,w.x+c.x*1.2,w.y,3.1,1.9,"#5d3c22")}e.translate(0,-Math.abs(m)*h*1.3),c.y<0&&tc(e,
t,l),nt(e,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(e,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(e,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),z(e,{x:c.x*1.2,
y:-8.4},0,()=>Gm(e,c,l,d,i)),c.y>=0&&tc(e,t,l),e.restore()}function tc(e,{heading:t,weapon:o,recoil:n=0},r){z(e,{x:0,y:.5},t,()=>{Math.cos(t)<0&&e.scale(1,-1),e.
translate(10-n,0),e.scale(.85,.85),o!==void 0&&gr(e,o),R(e,-3.5,2.4,2.2,2.2,r)})}function Gm(e,t,o,n,r){let s=.45+Math.abs(t.y)*.55,i=c=>{let[l,d]=[c*5.5*s-t.x*
2,c*14.5*s/r-t.x*6];nt(e,o,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&$(e,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>nt(e,p(o,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])i(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),R(e,0,0,7,6,o),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;Y(e,l,-.4,1.9,1.5,"#ffe95c"),b(e,l+t.x*.7,-.2,.85,Q),$(e,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},Q,.9)}y(e,t.x*2.6,3.7,3.5+t.y*3,1,Q,.5);for(let c of[
-1,1])y(e,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():R(e,0,1.4,1.2,1.6,p(o,.15))}Dm(e,t,n,r)}function Dm(e,t,o,n){let r=t.y<0?-.8:-3.2;if(n>
1.05){for(let s of[-1,1])nt(e,"#f1e8cf",[s*3,-6],[s*8.4,-11.5],[s*6.4,-4]);e.beginPath(),e.ellipse(0,r,6.8,8.2+r,0,M/2,M),e.fillStyle="#9aa3b0",e.fill(),Xo(e)}else{
let s=-t.x*6||2;nt(e,o,[-6.2,r],[-3.6+s*.2,-8],[s*1.2,-12],[3.6+s*.2,-8],[6.2,r])}W(e,0,r-.6,13.6,2.2,p(o,-.25),1)}var Um=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,yr=new Map,ec=0,si=()=>ec;function oc({look:e}){let t=e?.shape??"";if(Um.test(t)&&!yr.has(t)){let o=Object.assign(new Image,
{src:t}),n=o.decode().then(()=>{yr.set(t,{image:o,settled:n}),ec++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));yr.set(
t,{settled:n})}return yr.get(t)}var br=e=>oc(e)?.image,nc=(e,t)=>{oc(e)?.settled.then(t)};var Se={x:.26,y:.32},Oe="#0c142052";function bo(e,t){let{body:o}=t.traits,n=Yt(o)||8,r=Math.ceil(n/6);e.beginPath();for(let s=1;s<=r;s++){let i=We(t.traits)+n*s/
r;z(e,{x:t.x+i*Se.x,y:t.y+i*Se.y},t.heading,()=>{if($t(o)){let{length:a,width:c}=U(o);e.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ge(o))e.moveTo(
a+l,c),e.arc(a,c,l,0,M)})}e.fillStyle=Oe,e.fill()}var zt=128,Km=4e3,Ym=2,Zt=class{constructor(t,o,n){this.landscape=t;this.terrain=o;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#o=0;#n=0;#r=0;stain(t){
this.#e.push({...t,madeAt:this.#r})>Km&&this.#e.shift();for(let o of this.#t.values())ai(o,t,t.reach)&&sc(o,t,1)}draw(t,o,n){this.#r+=n,(o.scale!==this.#o||si()!==
this.#n)&&this.#t.clear(),this.#n=si(),this.#o=o.scale;let{origin:r}=o,s=rc(o,8).map(c=>this.#t.get(ii(c))??this.#s(c));t.resetTransform();for(let c of s)t.drawImage(
c.pen.canvas,r.x+c.x*this.#o,r.y+c.y*this.#o);o.frame(t);let i=rc(o,zt).find(c=>!this.#t.has(ii(c))),a=s.find(c=>c.stained&&this.#r-c.paintedAt>Ym);i?this.#s(i):
a&&this.#i(a);for(let[c,l]of this.#t)o.shows(l,zt*3)||this.#t.delete(c)}#s(t){let o=ot(zt*this.#o,zt*this.#o,{alpha:!1});o.setTransform(this.#o,0,0,this.#o,-t.x*
this.#o,-t.y*this.#o);let n={...t,pen:o,paintedAt:0,stained:!1};return this.#t.set(ii(t),n),this.#i(n),n}#i(t){let{pen:o}=t;t.paintedAt=this.#r,t.stained=!1,this.
landscape.paintGround(o,this.terrain,t,zt),this.#e=this.#e.filter(r=>this.#r-r.madeAt<r.seconds);for(let r of this.#e)ai(t,r,r.reach)&&sc(t,r,1-(this.#r-r.madeAt)/
r.seconds);let n=this.scenery.filter(r=>{let{body:s}=r.traits;return ai(t,r,C(s)*1.2+8+Yt(s)/2)});for(let r of n)bo(o,r);for(let r of n)z(o,r,r.heading,()=>this.
landscape.paintScenery(o,r));this.#a(t)}#a({pen:t,x:o,y:n}){let{width:r,height:s}=this.terrain;o>0&&n>0&&o+zt<r&&n+zt<s||(t.save(),t.beginPath(),t.rect(o,n,zt,zt),
t.rect(0,0,r,s),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,r+2,s+2),t.restore())}},ii=({x:e,y:t})=>`${e} ${t}`;function ai(e,t,o){let n=zt/2;return Math.abs(t.x-e.x-n)<n+o&&Math.abs(t.y-e.y-n)<
n+o}function rc({bounds:e},t){let o=r=>Math.floor((r-t)/zt)*zt,n=[];for(let r=o(e.top);r<e.bottom+t;r+=zt)for(let s=o(e.left);s<e.right+t;s+=zt)n.push({x:s,y:r});
return n}function sc(e,t,o){e.stained=!0,z(e.pen,t,t.angle,()=>{e.pen.globalAlpha=o,t.paint(e.pen)})}var cn=({look:e},t)=>e?.color||t;function ic(e,t){let{traits:o}=t,n=cn(o,"#3a3238");z(e,t,0,()=>{o.area_effect?Jm(e,t,o.area_effect.radius,n):o.teleporter?(b(e,
0,0,o.teleporter.radius+5,"#8a8798"),x(e,Q,1.2),it(e,[1,7],()=>G(e,O,o.teleporter?.radius??0,Q,10)),b(e,0,0,o.teleporter.radius,p(n,-.8))):o.look&&(y(e,0,2,30,28,
"#211c24c0",5),it(e,[7,4],()=>x(e,`${n}a0`,1.4)))})}function Jm(e,{x:t,y:o},n,r){for(let[s,i]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=et(t,o);for(let c=0;c<9;c++){
let l=E(O,c/9*M,n*(.3+a()*.25));b(e,l.x,l.y,Math.max(1,n*(.36+a()*.14)+s),p(r,i))}}}function vr(e,t,o){let n=cn(t,"#b6ff5c");if(t.teleporter){let{radius:s}=t.teleporter;
j(e,.55+Math.sin(o*3)*.15,()=>J(e,O,s*1.9,n));for(let i=0;i<5;i++){let a=1-(o*.6+i/5)%1;z(e,O,o*3+i*2.4,()=>G(e,O,s*a,p(n,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:r}=t.area_effect;t.lifetime&&j(e,.5,()=>J(e,O,r*1.25,n));for(let s=0;s<7;s++){let i=o*.8+s/7,a=et(Math.floor(i),s),c=E(O,a()*M,a()*r*.7);j(e,1-
(i%1)**3,()=>G(e,c,.5+i%1*3,p(n,.6),.9))}}function Qm({pickup:e,explodes:t,releases:o},n){let r=e?.modifiers?.[0]??e?.gives?.[0]?.kind;return r?[n[r]?.look?.shape??
""].find(s=>s in Ue)??"gadget":e?.repair?"cross":t||o?"poison":"mystery"}function wr(e,t,o,n){let[r,s]=[cn(t,"#c9a24a"),Qm(t,o)];j(e,.3+Math.sin(n*4)*.1,()=>J(e,
O,24,r)),Y(e,0,10,10,3.2,Qo),e.translate(0,Math.sin(n*3)*1.3-1),W(e,0,-7.5,18,6,p(r,.25),1.2),W(e,0,1.5,18,15,p(r,-.18),1.2);for(let i of[-1,1])y(e,i*7.4,-.6,2.2,
18.6,"#2b2130a0");e.translate(0,1.5),Ue[s]?.(e,s==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function xr(e,t,o){let n=cn(t,"#b6ff5c");j(e,.55,()=>J(e,O,t.sight?
34:18,n));for(let r=0;r<6;r++){let[s,i]=[((r>>1)-1)*3.2,r%2?1:-1];$(e,{x:s,y:0},{x:s*1.5+Math.sin(o/3+r*2.1)*2,y:i*7.4},Q,1.1)}for(let r of[-1,1])$(e,{x:6,y:r},
{x:11,y:r*3.6},p(n,.5),.7);R(e,5.2,0,2.8,2.8,p(n,-.45)),R(e,-1,0,6.2,4.6,n);for(let r of[-4,-1.4,1.2])y(e,r,0,.6,7.4,p(n,-.4));Y(e,-1,-.8,3.6,1.5,"#ffffffb0")}function kr(e,t,o,n){
let[r,s]=[C(t.body),t.look?.shape??""];Y(e,0,r*.7,r,r*.45,Qo);let i=an[s];if(i){i(e);let c=s==="bomb"?{x:5,y:-9}:s==="grenade"?{x:0,y:-5}:O,l=t.lifetime?.quietly?
o:"#ffb338";n&&J(e,c,7,l),b(e,c.x,c.y,1.5,n?"#ffffff":l);return}let a=cn(t,"#8a5a2b");e.scale(r/11,r/11),W(e,0,-1,20,22,a,6);for(let c of[-5,0,5])y(e,c,0,.6,19,
p(a,-.45));for(let c of[-4.5,6])y(e,0,c,19.6,2,"#3d414c");R(e,0,-10,8.4,3.4,p(a,.25)),t.explodes&&(e.translate(0,1),e.scale(.8,.8),Ue.poison?.(e,"#ff6a4d"))}var te=24,Xm=20,ln=130,Zm="#6d6a7c",tf={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},cc=(e,t,o)=>tf[e.textureAt(t,o)??""]??"#625c58",ac=(e,t)=>`${Math.
round(e)} ${Math.round(t)}`,vo=class{walled=!0;torches;masonry;#t;#e;constructor(t){let o=t.filter(({traits:n})=>n.opaque);this.#e=new Set(o.map(({x:n,y:r})=>ac(
n,r))),this.#t=t.filter(({traits:n})=>!n.body),this.masonry=t.filter(({traits:n})=>n.body).map(({x:n,y:r,heading:s,traits:i})=>{let a={...i.body,height:Math.min(
18,Yt(i.body))};return{x:n,y:r,heading:i.opaque?0:s,traits:{...i,body:a}}}),this.torches=o.filter(n=>this.#o(n,0,1)&&Math.round((n.x+n.y*2)/48)%4===0).map(({x:n,
y:r,traits:s})=>({x:n,y:r+U(s.body).width/2-13}))}paintGround(t,o,n,r){let s=a=>Math.floor(a/te)-1,i=({x:a,y:c},l)=>Math.max(Math.abs(a-n.x-r/2),Math.abs(c-n.y-
r/2))<r/2+l;t.fillStyle="#2a2429",t.fillRect(n.x,n.y,r,r);for(let a=s(n.y);a*te<n.y+r+te;a++)for(let c=s(n.x);c*te<n.x+r+te;c++)ef(t,o,(c+.5)*te,(a+.5)*te);for(let a of this.#t)
i(a,128)&&ic(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>i(l,ln+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,ln);for(let[
d,m]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,m);t.fillStyle=l,t.fillRect(a-ln,c,ln*2,ln+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,o){let{length:n,width:r}=U(o.traits.body),[s,i]=[et(o.x,o.y),o.traits.look?.color||Zm];if(!o.traits.opaque){y(t,0,0,n-2,r-2,p(i,-.55),
3),x(t,"#14111a",1.2),ci(t,{x:0,y:-3},n-5,r-11,3,p(i,.08),s);return}let a=this.#o(o,0,1)?Xm:0;if(y(t,0,0,n+.5,r+.5,p(i,-.85)),ci(t,{x:0,y:-a/2},n,r-a,a?2:3,p(i,
-.7),s),a){ci(t,{x:0,y:(r-a)/2},n,a,3,p(i,-.08),s),y(t,0,r/2-2.5,n,5,"#0c0a1040");for(let l=0;l<3;l++)Y(t,(s()-.5)*36,r/2-2,2+s()*5,2,"#55783a70")}let c=(l,d,m,h)=>{
y(t,l,d,m+1,h+1,"#14111a"),y(t,l,d,m,h,p(i,.12))};for(let l of[-1,1])this.#o(o,l,0)&&c(l*(n/2-2),-a/2,4,r-a);this.#o(o,0,-1)&&c(0,2-r/2,n,4),a&&c(0,r/2-a-1,n,4)}paintOverview(t,o){
let{cell:n,width:r,height:s}=o;for(let i=0;i<s;i+=n)for(let a=0;a<r;a+=n)y(t,a+n/2,i+n/2,n*1.5,n*1.5,p(cc(o,a,i),.2));for(let{x:i,y:a,traits:c}of this.masonry){
let{length:l,width:d}=U(c.body);y(t,i,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:i,y:a,traits:c}of this.#t)c.look?.color&&b(t,i,a,c.dispenser?9:20,c.look.
color)}#o({x:t,y:o,traits:n},r,s){let{length:i,width:a}=U(n.body);return!this.#e.has(ac(t+r*i,o+s*a))}};function lc(e,{x:t,y:o},n){let r=ct(n*7,t+o);$(e,{x:t,y:o+
7},{x:t,y:o},"#2a1a10",2.6),y(e,t,o+1,5.5,2.4,"#17141c",1),j(e,.3+r*.2,()=>J(e,{x:t,y:o-3},17,"#ff9a38")),Y(e,t+r-.5,o-4-r,3,4.6+r*1.6,"#ff7a22"),Y(e,t,o-2.6,1.7,
2.8+r,"#ffe9a0")}function ci(e,t,o,n,r,s,i){let a=n/r;for(let c=0;c<r;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,m]of l.slice(1).entries()){let h=l[d]??0,[u,g]=[t.x+(h+m-1)/2*o,t.y+(c+.5-r/2)*a];y(e,u,g,(m-h)*o-1,a-1,p(s,i()*.12-.08),1)}}}function ef(e,t,o,n){
let r=et(o,n),s=Math.max(0,ct(o/110,n/110)-.6)*1.3,i=p(ve(cc(t,o,n),"#46602f",s),r()*.13-.1-ct(o/70+9,n/70)*.1),a=vt(n,o)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
g=>[u,g])):[[0,0]],c=te/Math.sqrt(a.length)-1.1;for(let[u,g]of a){let[w,A]=[o+u*te,n+g*te];y(e,w,A,c,c,p(i,.07),2),y(e,w+.4,A+.5,c-.8,c-1,i,2)}let l=()=>({x:o+(r()-
.5)*19,y:n+(r()-.5)*19});for(let u=0;u<4;u++){let g=l();b(e,g.x,g.y,.4+r()*.9,u%2?"#00000020":"#ffffff10")}let[d,m,h]=[r(),l(),l()];if(d<.13)$(e,m,h,"#1c171c70",
.7),$(e,h,{x:o+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:m.x+7,y:m.y+(h.y-m.y)/3};$(e,m,u,"#b9b09a",1.5);for(let g of[m,u])for(let w of[-1,1])b(e,g.x,
g.y+w,1.2,"#b9b09a")}}var of=30,wo=class{constructor(t,o){this.map=t;this.view=o;this.#t=ot(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){
let o=this.view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(o.length===0)return;let n=this.#t,{width:r,height:s}=n.canvas;
if(o.join()!==this.#e){this.#e=o.join(),n.fillStyle="#070b12",n.fillRect(0,0,r,s);for(let[i,a]of o)for(let c=0;c<of;c++)a>>c&1&&n.clearRect((i+c)%r,Math.floor((i+
c)/r),1,1)}t.drawImage(n.canvas,0,0,r*this.map.mark_size,s*this.map.mark_size)}};var Mr="#b9a47c",li="#3a3734",Pr="#c9c6bd",di="#ff7a22",Tr="#ffe3a0",Ce=class{constructor(t,o){this.ground=t;this.camera=o}ground;camera;particles=new uo;muzzleFlash(t,o,n){
this.emit(t,{form:"flame",color:Tr,seconds:.1,size:[n*6,n*8],angle:o}),this.emit(t,{form:"light",color:di,seconds:.14,size:[n*6,n*8],opacity:.7});for(let r=1.5;r<
n*1.2;r++){let s={angle:o+N(-.5,.5),speed:N(20,110),opacity:.4};this.emit(t,{form:"puff",color:Pr,seconds:N(.5,1),size:[n,n*3.5],...s})}}ricochet(t,o){o?(this.emit(
t,{form:"light",color:Tr,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:Tr,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Mr,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,o){let n=o;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),
this.burst(t,6,n*4.5,{form:"puff",color:Mr,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.burst(t,6,n*2.8,{form:"puff",color:li,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),
this.burst(t,5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.burst(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),
this.emit(t,{form:"light",color:di,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.emit(t,{form:"light",color:Tr,seconds:.15,size:[n*.4,n*.7]}),this.burst(t,12,
n*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,n*.55,24)}wreck(t,o){this.explosion(t,o*1.3),this.burst(t,14,o*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:li,seconds:3.5,size:[o*.25,o*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:di,
seconds:2.5,size:[o*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:li,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Pr,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,o){for(let n=0;n<3;n++){let r={angle:o+M/2+N(-.4,.4),speed:N(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Pr,seconds:N(.5,.9),size:[3,10],...r})}}sear(t,o,n){this.emit(t,{form:"light",color:o,seconds:.35,size:[8+n*14,14+n*20]}),this.burst(t,4+n*8,240,
{form:"spark",color:o,seconds:.45,size:[1.3,.5]})}flourish(t,o){this.emit(t,{form:"wave",color:o,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:o,
seconds:.6,size:[4,1]})}downwash(t,o){let n=N(0,M),r={form:"puff",color:Mr,seconds:.7,opacity:.25,angle:n,speed:70};this.emit(E(t,n,o),{...r,size:[4,10]})}shellSmoke(t,o){
this.emit(t,{form:"puff",color:Pr,seconds:.55,size:[o*.8,o*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:o,width:n}=U(t.traits.body),
r=i=>{i.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[-.39,.39])i.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:n,seconds:14,paint:r}),Math.random()>.35)return;let s=E(t,t.heading,-o/2,n*(Math.random()<.5?-.38:.38));this.burst(s,1,14,{form:"puf\
f",color:Mr,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:o},n,r){let s=i=>{let a=et(t,o),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(m,h)=>E(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));K(i,d,"#24190f30")}b(i,n*.05,n*.06,n*.3,"#a8906440"),b(i,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:o,
angle:0,reach:n*1.2,seconds:r,paint:s})}burst(t,o,n,r){for(let s=0;s<o;s++){let i=r.seconds*N(.6,1);this.emit(t,{...r,seconds:i,angle:N(0,M),speed:n*N(.3,1)})}}emit(t,o){
this.camera.shows(t,120)&&this.particles.add({...o,x:t.x,y:t.y})}};var nf=10,rf=256,Sr=class{constructor(t,o){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/rf)),r=Math.ceil(t.width/n);this.cell=n,this.columns=
r,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(r*this.rows),this.#t=this.seen.map((s,i)=>t.heightAt((i%r+.5)*n,(Math.floor(i/r)+.5)*n)),this.#e=this.#t.
slice(),this.#o=this.#t.slice();for(let s of o)this.#n(this.#e,s)}terrain;cell;columns;rows;seen;#t;#e;#o;survey(t,o){this.seen.fill(0),this.#o.set(this.#e);for(let n of o)
this.#n(this.#o,n);for(let n of t){let r=(n.traits.sight?.range??0)/this.cell,s=Ve(n,this.terrain)+(n.traits.sight?.mast??0),i=Math.ceil(r*M*1.3);for(let a=0;a<
i;a++)this.#r(n.x/this.cell,n.y/this.cell,s,a/i*M,r)}}#n(t,o){if(!o.traits.opaque)return;let{cell:n,columns:r}=this,[s,i]=[C(o.traits.body),Ve(o,this.terrain)],
a=c=>Math.max(0,Math.floor((c-s)/n));for(let c=a(o.y);c<this.rows&&c*n<o.y+s;c++)for(let l=a(o.x);l<r&&l*n<o.x+s;l++){let d=c*r+l;we(o,{x:(l+.5)*n,y:(c+.5)*n})&&
(t[d]=Math.max(t[d]??0,i))}}#r(t,o,n,r,s){let{seen:i,columns:a,rows:c}=this,l=Math.cos(r),d=Math.sin(r),m=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<s+2;u++){let g=Math.
floor(t+l*u),w=Math.floor(o+d*u);if(g<0||w<0||g>=a||w>=c)return;let A=w*a+g,F=this.#t[A]??0,I=this.#o[A]??0;I===F&&(h=wt(-4,4,F+nf-n-m*u)),i[A]=Math.max(i[A]??0,
u<s-3?h:h*wt(s+2,s-3,u)),m=Math.max(m,(I-n)/u)}}};var sf=e=>Math.max(.1,e*.015),af=178,Ee=class{#t;#e;#o;#n;#r;#s=Number.POSITIVE_INFINITY;constructor(t,o){this.#t=new Sr(t,o);let{columns:n,rows:r,cell:s,seen:i}=this.#t;
this.#e=ot(n,r),this.#o=new ImageData(n,r),this.#n=i.slice(),this.#r=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%n*s,Math.floor(a/n)*s],d=ct((c+l)/260,(l-
c)/170)*.65+ct(c/70,l/50)*.35;this.#o.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,o,n){let{seen:r,columns:s}=this.#t;this.#s+=n,this.#s>=sf(t.length)&&(this.#s=
0,this.#t.survey(t,o),dc(r,this.#r,1,s),dc(this.#r,r,s,r.length));let i=kt(9,n),a=this.#n,c=this.#o.data;for(let l=0;l<r.length;l++){let d=a[l]??0,m=(r[l]??0)-d,
h=d+(Math.abs(m)<.004?m:m*i);a[l]=h,c[l*4+3]=(1-h)*af}this.#e.putImageData(this.#o,0,0)}draw(t){let{columns:o,rows:n,cell:r}=this.#t;t.drawImage(this.#e.canvas,
0,0,o*r,n*r)}};function dc(e,t,o,n){for(let r=0;r<e.length;r+=n)for(let s=r,i=r+n;s<i;s++){let a=e[s-o<r?s:s-o]??0,c=e[s+o>=i?s:s+o]??0;t[s]=(a+(e[s]??0)+c)/3}}var Or="#ff6a4d",mi="#ffd75e",cf=6,lf=.4,xo=class{constructor(t){this.view=t;t.on("markCreate",o=>this.#t.set(o.id,this.#t.get(o.id)??{...o,strength:0}))}view;#t=new Map;#e=new Map;#o=0;light(t,{
x:o,y:n}){this.#e.set(t,{x:o,y:n,until:this.#o+cf})}update(t){this.#o+=t;for(let[o,n]of this.#t){let r=this.view.marks.has(o);n.strength=T(n.strength+(r?t:-t)/lf),
!r&&n.strength===0&&this.#t.delete(o)}for(let[o,{until:n}]of this.#e)n<this.#o&&this.#e.delete(o)}draw(t,o=1){let n=this.#o*.8%1,r=(s,i,a,c)=>{t.globalAlpha=c*.3,
J(t,s,i,a),t.globalAlpha=c*(1-n),G(t,s,i*(.2+n*.8),a,1.4*o),t.globalAlpha=c,b(t,s.x,s.y,2.6*o,a)};for(let s of this.#t.values())r(s,Math.max(s.size/2,10*o),Or,s.
strength);for(let s of this.#e.values())r(s,22+14*o,mi,T(s.until-this.#o)),G(t,s,7*o,mi,1.4*o);t.globalAlpha=1}drawPointers(t,o,n){let{left:r,right:s,top:i,bottom:a}=o.
bounds,c=[...this.#e.values()].map(l=>({...l,team:mi}));for(let l of[...n,...c]){if(o.shows(l,10))continue;let d={x:T(l.x,r+12,s-12),y:T(l.y,i+12,a-12)};z(t,d,xt(
o,l),()=>{K(t,ut(7,7,Xn),l.team??Or),x(t,"#0b1018c0",1)})}}};var Cr=320,mc="#0b1018",ko=class{#t;#e=ot(Cr);#o;constructor(t,o,n,r){this.#o=Math.max(n.width,n.height)/Cr,Object.assign(t,{width:n.width/this.#o,height:n.height/
this.#o}),this.#t=Tt(t,{alpha:!1}),this.#t.scale(1/this.#o,1/this.#o),this.#e.scale(1/this.#o,1/this.#o),o.paintOverview(this.#e,n,r,this.#o*2)}draw({camera:t,fog:o,
chart:n,signals:r,pieces:s,own:i,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#o];l.drawImage(this.#e.canvas,0,0,Cr*d,Cr*d),l.globalAlpha=.75,o.draw(l),l.globalAlpha=
1,n.draw(l);let{left:m,right:h,top:u,bottom:g}=t.bounds;y(l,t.x,t.y,h-m,g-u,"#ffffff10"),x(l,"#ffffff70",d*1.5);for(let{x:w,y:A,radius:F,color:I}of a)b(l,w,A,F,
`${I}50`),x(l,I,d*1.5);for(let{x:w,y:A,size:F,friends:I,others:It}of c){let ue=pe=>F*Math.min(.3,.16*Math.sqrt(pe));I&&b(l,w-F/6,A,ue(I),pt),It&&b(l,w+F/6,A,ue(
It),Or)}r.draw(l,d*1.3);for(let{x:w,y:A,team:F,entity:I,traits:It}of s){if(I===i?.entity)continue;if(!F){y(l,w,A,d*3,d*3,I.remembered?"#8794a3":"#ecd9a8");continue}
let ue=I.remembered?p(F,-.4):F,pe=Math.max(d*7,C(It.body)*2.2);It.orders||It.walker?b(l,w,A,d*4.5,ue):y(l,w,A,pe,pe,ue),x(l,i&&I.seat===i.entity.seat?"#ffffff":
mc,d*1.5)}i&&z(l,i,i.heading,()=>{K(l,ut(10*d,10*d,Xn),"#ffffff"),x(l,mc,d*1.5)})}};var Mo=class{constructor(t){this.battle=t;let{terrain:o,scene:n,team:r}=t,s=n.map.places?.find(i=>i.use==="spawn"&&i.team===r);this.at=s??{x:o.width/2,y:o.height/
2}}battle;at;#t;update(t,o){let{battle:n}=this,r=ie(n)?[]:o.filter(({entity:i})=>i.kind.traits.controls&&(St(n)||i.team===n.team)),s=t??r.find(({entity:i})=>i===
this.#t)??r[0];this.#t=s?.entity,this.at=s??this.at}};var fc=[..."1234567890-="],df=[...fc.slice(0,10).map(e=>`Digit${e}`),"Minus","Equal"],mf=90,To=e=>e.kind.traits.arsenal?.weapons[e.get("arsenal.selected")]??"",
Po=class{constructor(t,o,n=q){this.battle=t;this.iconOf=n;o.on("event",({name:r,values:{slot:s=0}})=>{r==="empty"&&this.#e[s]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=f("div","arsenal");#t=f("b","");#e=[];#o;#n=0;actionFor(t){if(this.element.hidden)return;let{controls:o}=this.
battle,n=df.indexOf(t);if(this.#e[n])return()=>o.command("select",{weapon:n});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#n<mf||(this.#n=
performance.now(),o.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:o}=t.
kind;o!==this.#o&&this.#r(o),S(this.#t,q(To(t)));for(let[n,{card:r,count:s,bar:i,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),o.inventory?.
items[a]?.most];r.ariaPressed=String(n===t.get("arsenal.selected")),r.classList.toggle("spent",l!==void 0&&c===0),S(s,l?String(c):"\u221E"),tt(i,l?T(c/l):1)}}#r(t){
let{catalog:o,controls:n}=this.battle;this.#o=t,this.#e=(t.arsenal?.weapons??[]).map((r,s)=>{let[i,a]=[f("b","ammo"),f("div","bar")],l=H("card",()=>n.command("s\
elect",{weapon:s}),f("kbd","",fc[s]??""),this.iconOf(r),i,a);l.title=q(r),l.dataset.kind=r;let d=t.inventory?.items.findIndex(({kind:m})=>m===o[r]?.hand_weapon?.
ammunition);return{card:l,count:i,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,f("div","cards panel",...this.#e.map(({card:r})=>r)))}};var dn=e=>e.kind.traits.modifiable?.by.filter((t,o)=>e.get("modifiable.active")>>o&1)??[],So=class{constructor(t,o,n=()=>f("i","")){this.battle=t;this.view=o;this.
iconOf=n}battle;view;iconOf;element=f("div","modifiers");#t=new Map;update(t){let o=t?dn(t):[];for(let[n,{chip:r}]of this.#t)r.hidden=!o.includes(n);for(let n of o){
let{left:r,bar:s}=this.#t.get(n)??this.#e(n),i=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(n)}.until`)??0,a=Math.max(0,this.view.secondsUntil(i));
S(r,String(Math.ceil(a))),tt(s,a/(this.battle.catalog[n]?.modifier?.lasts??1))}}#e(t){let[o,n]=[f("span",""),f("div","bar")],r=f("div","panel",this.iconOf(t),f(
"b","",q(t)),o,n);return this.element.append(Vt(r,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:r,left:o,bar:n}),{left:o,bar:n}}};var ff=140,hf=60,qe=({traits:e})=>!!e.controls,Er=class{constructor(t,o){this.battle=t;this.view=o;o.on("remove",s=>{let i=this.#t.get(s);i&&this.gone.push(i),this.#t.
delete(s)});let{epoch:n,tick:r}=o.frame;o.on("tick",s=>{(s.epoch!==n||s.tick>r+1)&&this.#t.clear(),{epoch:n,tick:r}=s})}battle;view;#t=new Map;gone=[];get all(){
return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:o})=>o.leash&&
t.seat===this.battle.seat)}move(t){this.gone=[];for(let o of this.view.entities.values()){let n=o.kind.traits.shot?void 0:Go(this.view,o,this.battle.terrain);if(!n)
continue;let r=this.#t.get(o)??this.#e(o,n),s=B(r,n);if(t>0&&s<hf){let i=a=>Z(r.pace[a],(n[a]-r[a])/t/ff,kt(14,t));r.pace={x:i("x"),y:i("y")},r.walked+=s}r.recoil*=
1-kt(12,t),r.unhurt+=t,Object.assign(r,{x:n.x,y:n.y,heading:st(o.get("body.heading"))})}}#e(t,o){let n=t.team<0?void 0:mt(this.battle,t.team),r={health:t.get("h\
ealth.points"),shots:t.get("arsenal.shots"),held:To(t)},s={heading:0,walked:0,pace:O,recoil:0,unhurt:Number.POSITIVE_INFINITY},i={...o,...s,...r,entity:t,team:n,
traits:t.kind.traits};return this.#t.set(t,i),i}};var hc=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],uc=[P("sine",190,70,.12,.3)],fi={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:hc,remote_bomb:[...hc,P("sine",1560,1560,.06,.1,.2)],bomb:[...uc,P("noise",9e3,6e3,
1.4,.07)],mine:[...uc,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((e,t)=>P(
"square",e,e,.12,.05,t*.06)),bane:[330,262,185].map((e,t)=>P("sawtooth",e,e*.9,.2,.09,t*.12)),wild:[0,.07,.14].map(e=>P("sawtooth",1700,3300,.07,.09,e)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},qr=class{constructor(t){this.sound=t}sound;play(t,o){this.#t(fi[t],o)}shot(t,o){this.#t(fi[t]??fi.pistol,o)}blast(t,o){
let n=T(t/130,.3),r=(s,i)=>P("noise",1500,50,.3+n,n*s,i);this.#t([r(.8,0),r(.25,.17),P("sine",85,26,.25+n*.5,n*.7)],o)}yelp(t){let o=N(520,760);this.#t([P("sawt\
ooth",o,o*.55,.12,.09)],t)}death(t){let o=N(800,1150);this.#t([P("sawtooth",o,130,.5,.13),P("noise",1100,120,.22,.35)],t)}#t(t,o){for(let n of t)this.sound.play(
n,o)}};var mn="#6fae2e",pc="#c38bff",uf=44,Ar=class{constructor(t,o,n,r){this.seat=t;this.cast=o;this.effects=n;this.ground=r;this.#t=new qr(t.sound),t.view.on("event",
s=>this.#o(s))}seat;cast;effects;ground;floaters=new Pe;#t;#e=0;update(t){let{own:o,all:n}=this.cast,r=i=>Math.random()<t*i;for(let i of n){let{entity:a,traits:c}=i,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==i.shots&&this.#r(i,i===o),l<i.health&&this.#s(i),i===o&&To(a)!==i.held&&this.#t.play("draw"),Object.assign(
i,{health:l,shots:d,held:To(a)});let m=c.louse?[c]:dn(a).map(h=>this.seat.battle.catalog[h]);for(let h of m.map(u=>u?.look?.color||"#ffffff").filter(()=>r(22))){
let u=E(i,N(0,M),N(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:c.louse?0:70})}c.louse&&r(9)&&this.#t.play(
"skitter",i)}if(!o)return;let s=Math.floor(o.walked/uf);s>this.#e&&this.#t.play("step",o),this.#e=s}#o({name:t,values:o}){let[{effects:n},{camera:r,sound:s,battle:i},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:m=0,arrived:h=0,kind:u=-1}=o,g={x:c,y:l};switch(t){case"impact":d>0?(n.explosion(g,d*.7),a.blast(d,g),
r.shake(d/16*(1-B(g,s.listener)/400))):(n.ricochet(g,!0),a.play("ricochet",g));break;case"destroyed":this.#i(g);break;case"teleported":n.emit(g,{form:"wave",color:pc,
seconds:.45,size:h?[4,40]:[40,2]}),n.emit(g,{form:"light",color:pc,seconds:.5,size:[34,10]}),n.burst(g,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",g);break;case"went_wild":n.flourish(g,"#ff5c4d"),a.play("wild",g);break;case"collected":n.burst(g,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",g);break;case"picked_up":this.#n(i.kinds[u]);break;case"hurt":r.shake(1+m/20);break;case"hit":case"empty":a.play(
t);break}}#n(t){if(!t)return;let{pickup:o,explodes:n,releases:r,look:s}=t.traits,i=o?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(n||
r||i),c=q(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":p(s?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#r(t,o){let{catalog:n}=this.seat.battle,r=n[t.held]??{},[s,i]=[r.look?.shape??"",n[r.hand_weapon?.ammunition??""]],[a,c]=[E(t,t.heading,21),Math.min(1,r.hand_weapon?.
cooldown??0)];this.#t.shot(s,t),t.recoil=s in an?-4:2+c*3,i?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),o&&this.seat.camera.shake(c*2.5)):i?.
look?.color&&this.effects.emit(a,{form:"light",color:i.look.color,seconds:.2,size:[8,16]})}#s(t){t.unhurt=0,qe(t)&&(this.effects.burst(t,5,130,{form:"chip",color:mn,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#i(t){let o=this.cast.gone.find(r=>qe(r)&&B(r,t)<30),n=o?[mn,mn,o.team??mn,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let r of n)this.effects.burst(t,6,260,{form:"chip",color:r,seconds:1.8,size:[2.8,2]});o&&(this.effects.burst(t,5,70,{form:"puff",color:mn,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:o},n){let r=s=>{let i=et(t,o);for(let a=0;a<n;a++){let c=i(),l=E(O,i()*M,c*n);b(s,l.x,l.y,.6+(1-c)*
n*.3,"#4a7d1c90")}};this.ground.stain({x:t,y:o+6,angle:0,reach:n*1.4,seconds:30,paint:r})}};var zr=class{constructor(t,o){this.seat=t;this.cast=o}seat;cast;draw(t,o){let n=({y:s,traits:i})=>i.area_effect?-1:s,{own:r}=this.cast;t.lineJoin="round",r&&(Y(
t,r.x,r.y+10,14,6.5,"#ffffff14"),x(t,"#ffffffa0",1));for(let s of this.#o().sort((i,a)=>n(i)-n(a)))z(t,s,s.traits.louse?s.heading:0,()=>{s.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,s,o)})}drawLabels(t){for(let{entity:o,traits:n,x:r,y:s,health:i,team:a="#e6dfc8"}of this.#o().filter(qe)){let c=(l,d)=>y(t,r-13*(1-l),
s-28,26*l,2.2,d,1);y(t,r,s-28,28,4,"#0b1018d0",2),c(Ot(o),a),c(T(i/(n.health?.points??i)-1),"#ffffff"),!(o.seat<0||o.get("controls.driven"))&&dt(t,Lt(this.seat.
battle,o.seat),{x:r,y:s-33},p(a,.4),80)}}drawSights(t,o,n){let{view:r,battle:s}=this.seat,i=s.catalog[o.held]?.hand_weapon;if(!i)return;let a=r.secondsUntil(o.entity.
get("arsenal.ready_at"));if(G(t,n,8,a>0?"#ffc857":"#ffffffb0",1.4,T(1-a/i.cooldown)),!i.throw)return;let c=E(o,xt(o,n),Math.min(i.range,B(o,n))),l=s.catalog[i.ammunition]?.
explodes?.radius??10;it(t,[4,6],()=>G(t,c,l,"#ffffff48",1))}#t(t,o,n){let{entity:r,traits:s,team:i="#ff5c4d"}=o,{catalog:a}=this.seat.battle,c=this.#e(r);if(qe(
o)){for(let d of dn(r))j(t,.5+Math.sin(n*9)*.15,()=>J(t,O,27,a[d]?.look?.color||"#ffffff"));let l=a[o.held]?.look?.shape;Te(t,{...o,color:i,seat:Math.max(0,r.seat),
weapon:l,wincing:o.unhurt<.09})}else if(s.louse)xr(t,s,o.walked),o.team&&c!==void 0&&z(t,O,-o.heading,()=>G(t,O,14,i,1.5,c));else if(s.pickup)wr(t,s,a,n+r.id);else if(!s.
body)j(t,(c??1)*3,()=>vr(t,s,n));else{if(c!==void 0&&s.explodes){let{radius:d}=s.explodes;j(t,(1-c)*.7,()=>it(t,[5,5],()=>G(t,O,d,"#ff6a4d",1.2)))}let l=c===void 0?
n*1.2:(1-c)**2*9;kr(t,s,i,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return T(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#o(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function gc(e,t,o,n,r){let{shape:s,color:i}=o.kind.traits.look??{},a=i||"#ffe9a8",c=Wt(t,o),l=Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),d=(m,h,u)=>j(
e,h,()=>$(e,Wt(t,o,m),c,a,u));if(s==="rocket")r>0&&n.exhaust(Wt(t,o,.03)),z(e,c,l,()=>{J(e,{x:-9,y:0},N(9,13),a),$(e,O,{x:-N(13,19),y:0},"#ffe9a0",2.4),nt(e,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(e,-1,0,10,4.2,"#e9e4d6"),nt(e,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(s==="phase_bullet"){d(.09,.3,4),J(e,c,13,a);for(let m of[
0,.025,.05])j(e,1-m*15,()=>G(e,Wt(t,o,m),4+m*70,"#f3e2ff",1));b(e,c.x,c.y,2,"#ffffff")}else if(s==="dart")d(.06,.35,1),z(e,c,l,()=>nt(e,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let m=s==="pellet"?1.1:1.7;d(.05,.25,m),d(.018,.9,m*1.2),b(e,c.x,c.y,m,"#ffffff")}}var pf=.1,Br=class{constructor(t){this.seat=t;let{battle:o,view:n,camera:r}=t;this.cast=new Er(o,n),this.#t=Tt(r.canvas,{alpha:!1}),this.#e=o.scenery.map(ao),this.#o=
new vo(this.#e),this.#n=new Zt(this.#o,o.terrain,this.#o.masonry),this.#r=new Ee(o.terrain,this.#e),this.#s=new Ce(this.#n,r),this.#i=new Ar(t,this.cast,this.#s,
this.#n),this.#a=new zr(t,this.cast),this.#c=new Mo(o),this.#l=new xo(n),this.#m=new wo(o.scene.map,n),this.#d=new ko(v("minimap"),this.#o,o.terrain,this.#e)}seat;cast;#t;#e;#o;#n;#r;#s;#i;#a;#c;#l;#m;#d;#f=0;#h=0;update(t){
let{battle:o,camera:n,sound:r,input:s}=this.seat;this.#f+=t,this.cast.move(t);let{own:i,steered:a,all:c}=this.cast;this.#c.update(a??i,c),r.listener=this.#c.at,
n.lead(this.#c.at,s.pointer,i&&!a?.3:0,o.terrain,t),this.#s.particles.update(t),this.#i.update(t),this.#l.update(t);let l=c.filter(({entity:d,traits:m})=>m.sight&&
d.team===o.team);St(o)||this.#r.update(l,[],t)}draw(t){let[{camera:o,input:n,view:r},{own:s,steered:i,all:a},c]=[this.seat,this.cast,this.#t];this.#n.draw(c,o,t),
hi(c,o,this.#o,this.#e,this.#f),this.#r.draw(c),this.#l.draw(c),this.#a.draw(c,this.#f),this.#s.particles.draw(c);for(let m of r.having("projectile.x"))gc(c,r,m,
this.#s,t);this.#a.drawLabels(c),this.#i.floaters.draw(c,t);let l=a.filter(qe);if(s&&this.#l.drawPointers(c,o,l),s&&!i&&this.#a.drawSights(c,s,n.pointer),this.#f<
this.#h)return;this.#h=this.#f+pf;let d={fog:this.#r,chart:this.#m,signals:this.#l};this.#d.draw({camera:o,...d,pieces:l,own:i??s,outposts:[],crowds:r.crowds})}};
function hi(e,t,o,n,r){for(let s of o.torches)t.shows(s,20)&&lc(e,s,r);for(let s of n)!s.traits.body&&t.shows(s,60)&&z(e,s,0,()=>vr(e,s.traits,r))}var Ae=48,ui=`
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
  ########################`.trim().split(/\s+/),Rr=e=>({body:{circles:[{radius:e}]}}),yc={"#":{body:{length:Ae,width:Ae,height:Ae},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function bc(e){let t=Tt(e.canvas,{alpha:!1}),o=ui.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*Ae,y:(c+.5)*Ae}))),n=o.flatMap(({sign:a,x:c,y:l})=>yc[a]?[{x:c,y:l,heading:0,traits:yc[a]}]:[]),r=new oe((ui[0]?.length??0)*Ae,ui.length*
Ae,16,new Uint8Array,["dirt"]),s=new vo(n);e.fit(),e.x=r.width/2+Ae,e.y=r.height/2,new Zt(s,r,s.masonry).draw(t,e,0),hi(t,e,s,n,1);let i={1:()=>Te(t,{traits:Rr(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Te(t,{traits:Rr(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Te(t,{traits:Rr(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>xr(t,{sight:{range:0}},0),k:()=>kr(t,{...Rr(11),explodes:{radius:0,damage:0}},"",!1),c:()=>wr(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of o)z(t,a,0,()=>i[a.sign]?.())}var gf=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],Lr=class{constructor(t,o){this.seat=t;this.cast=o;let{battle:n,view:r,panels:s}=t,i=c=>n.catalog[c]?.look??{};this.arsenal=new Po(n,r,c=>Zo(14,l=>gr(l,i(
c).shape),.7)),this.#t=new So(n,r,c=>{let{shape:l="",color:d}=i(c);return Zo(6.5,m=>(Ue[l]??Ue.gadget)?.(m,d||"#ffc857"))});let a=f("div","corner",this.#t.element,
this.#r);ie(n)&&s.append(this.help.element,a,this.arsenal.element,this.#s)}seat;cast;help=new Me(()=>gf);arsenal;#t;#e=f("span","caption");#o=f("b","");#n=f("di\
v","bar");#r=f("div","vitals panel",this.#e,this.#o,this.#n);#s=f("p","hint panel");update(){let{own:t,steered:o,all:n}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let r=n.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),s=o?"Steer the louse with the mouse, o\
r W A S D":t&&r?"Right click to set off your remote bombs":"";if(S(this.#s,s),this.#s.hidden=!s,this.#r.hidden=!t,!t)return;let i=Ot(t.entity);S(this.#e,q(t.entity.
kind.name)),S(this.#o,String(t.health)),tt(this.#n,i),this.#n.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":i<.35?"low":"sound"}};var yf={...ur,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},bf={KeyQ:-1,KeyE:1},vf=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function pi(e,t){let{health:o,walker:n,body:r}=t[e]??
{};return{Health:o?.points??0,Speed:n?.speed??0,Weight:r?.mass??0}}var vc={drawBackdrop:bc,measuresOf:pi,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(e,t)=>Zo(25,o=>{o.translate(-2,5),Te(o,{
traits:t[e]??{},color:pt,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(e,t,o)=>so(pi(e,o),t.map(n=>pi(n,o))),open(e){let{scene:t,controls:o}=e.battle;Ma(t.game,
vf);let n=new Br(e),r=new Lr(e,n.cast);return{bindings:{held:yf,actionFor:i=>{let a=bf[i];return a?()=>o.command("cycle",{step:a}):i==="KeyH"?()=>r.help.toggle():
r.arsenal.actionFor(i)}},frame(i){n.update(i),n.draw(i),r.update()}}}};var Ke=e=>e.look?.color||"#ffc060",Oo=({shot:e,projectile:t,missile:o})=>!!(e&&!t&&!o);function Ft(e,t){let o=co(e.body);return(e.weapons?.slots??[]).flatMap((n,r)=>{
let{weapon:s,look:i}=t[n.weapon]??{},a=s&&t[s.ammunition];if(!s||!a)return[];let c={x:n.x*o,y:n.y*o,facing:st(n.facing),arc:st(n.arc)},l={name:n.weapon,shape:i?.
shape??"cannon",color:Ke(a)};return[{index:r,trigger:n.trigger,weapon:s,ammunition:a,...c,...l}]})}var ee=(e,{x:t,y:o})=>E(e,e.heading,t,o),Ye=({weapon:e,shape:t})=>T(
1.6+e.cooldown*2+(e.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function $r(e,t,{index:o,weapon:n}){let r=c=>t.get(`weapons.${o}.${c}`),s=e.secondsUntil(r("re\
ady_at")),i=r("charging")?"charging":r("reloading")?"reloading":s>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[i];return{
ammo:r("ammo"),state:i,progress:a?T(1-s/a):1}}var _="#0d1218",Fr=M*.64;function fn(e,{traits:t,heading:o},n){for(let r of Ge(t.body))z(e,r,-o,()=>n(r.radius))}function wf({weapon:{barrels:e,spacing:t}}){return Array.from({length:e},(o,n)=>(n-(e-1)/2)*t)}function wc(e,t){let[o,n]=[t.weapon.barrel,Ye(t)];for(let r of wf(
t)){if(t.shape==="launcher"){for(let s of[-1,1])b(e,o-2,r+s*n*.45,n*.45,"#e8523a");y(e,o*.2-1,r,o*1.6-2,n*2,"#56616a",1.2),x(e,_,.7),y(e,o*.6,r,1.4,n*2,"#e9d27a");
continue}if(y(e,o/2,r,o,n,"#465059"),x(e,_,.7),t.shape==="laser"){y(e,o/2,r,o,n*.35,t.color);for(let s of[.55,.72,.89])y(e,o*s,r,1.6,n+2.4,"#cfd8de",.6);continue}
y(e,o/2,r,o,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(e,o-2,r,4,n+1.3,"#2d343b",.8),x(e,_,.6))}}var xf=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],kf=[[.95,.7],
[.7,1],[-1.25,1]],Mf=[[1.25,.25],[-.3,.9],[-1,.5]],Pf=new Map([["cannon",xf],["howitzer",kf],["laser",Mf]]);function xc(e,t,o,n){let r=Math.hypot(t.x,t.y)>C(o.body)*
.45,s=U(o.body).width*(r?.12:.31),i=Pf.get(t.shape);t.shape==="launcher"?(y(e,0,0,s*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),x(e,_,.7)):r||!i?(b(e,0,0,
s*.95,p(n,-.22)),x(e,_,.8),b(e,0,0,s*.66,p(n,.14)),y(e,s*.3,0,s*.25,s*.7,p(n,-.55),.4)):(y(e,s*1.1,0,s*.6,Ye(t)+3,p(n,-.45),1),x(e,_,.7),K(e,ut(s,s,i),p(n,-.22)),
x(e,_,.8),K(e,ut(s*.76,s*.72,i),p(n,.14)),b(e,-s*.28,-s*.1,s*.34,t.shape==="laser"?t.color:p(n,-.12)),x(e,p(n,-.6),.6))}var gi="#16303f",kc="#fff3c0",hn=3.6,un=e=>ve(e,"#4c5a58",.3);function Mc(e,{traits:t,rolled:o},n){let{length:r,width:s}=U(t.body),i=un(n);for(let l of[-1,1]){let d=l*
s*.38;y(e,0,d,r,s*.24,"#20252b",2),x(e,_,.8);for(let m=o-r/2+.8;m<r/2-.8;m+=hn)y(e,m,d,1.2,s*.21,"#5c636a");y(e,-r*.02,l*s*.33,r*.66,s*.16,p(i,-.35),1)}K(e,ut(r,
s,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),p(i,-.12)),x(e,_,.8),K(e,ut(r,s,[[.46,.19],[.3,.27]]),p(i,.2)),y(e,-r*.35,0,r*.17,s*.44,p(i,-.62),1);for(let l of[
-.4,-.35,-.3])y(e,r*l,0,.7,s*.38,p(i,-.15));for(let l of[-1,1])b(e,r*.42,l*s*.17,1.1,kc)}function Pc(e,t,o,n,r,s){y(e,t,o,n,r,"#1a1e23",1.5),x(e,_,.7);for(let i=s-
n/2+.6;i<n/2-.4;i+=hn)y(e,t+i,o,.9,r*.8,"#50575e")}function Tc(e,{traits:t,rolled:o},n){let{length:r,width:s}=U(t.body);for(let a of[-.32,.32]){y(e,a*r,0,1.8,s*
.9,"#2d343b");for(let c of[-1,1])Pc(e,a*r,c*s*.44,r*.3,s*.27,o)}K(e,ut(r,s,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),un(n)),x(e,_,.8),y(e,r*.36,0,r*.28,s*.12,
p(n,.6)),y(e,r*.15,0,r*.11,s*.44,gi,1),y(e,-r*.47,0,r*.1,s*.72,p(n,-.3),.8),x(e,_,.7)}function Sc(e,{traits:t,rolled:o},n){let{length:r,width:s}=U(t.body),i=un(
n);for(let a of[-.35,-.11,.3])for(let c of[-1,1])Pc(e,a*r,c*s*.44,r*.2,s*.22,o);y(e,-r*.16,0,r*.68,s*.8,p(i,-.4),1.5),x(e,_,.8),y(e,r*.34,0,r*.32,s*.84,i,3),x(e,
_,.8),y(e,r*.28,0,r*.15,s*.66,p(i,.25),1),y(e,r*.4,0,r*.08,s*.68,gi,1);for(let a of[-1,1])b(e,r*.48,a*s*.28,1.1,kc)}function Oc(e,{traits:t,rolled:o},n){let{length:r,
width:s}=U(t.body);y(e,0,0,r*1.04,s,"#262c34",s*.4),x(e,_,.9),y(e,0,0,r*.92,s*.84,"#39424c",s*.34),x(e,"#7df0ff90",.8),K(e,ut(r,s,[[.47,.08],[.24,.32],[-.36,.34]]),
un(n)),x(e,_,.7);for(let a of[-1,1]){let[c,l,d]=[-r*.34,a*s*.25,s*.19];b(e,c,l,d,_),x(e,p(n,.3),1.1);let[m,h]=[Math.cos(o)*d*.8,Math.sin(o)*d*.8];$(e,{x:c-m,y:l-
h},{x:c+m,y:l+h},"#aab4bc",1.4)}}function Cc(e,{traits:t},o){let{length:n,width:r}=U(t.body),s=un(o);y(e,-n*.62,0,n*.1,r*.6,p(s,-.2),1),x(e,_,.7),K(e,ut(n,r,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),s),x(e,_,.8),y(e,n*.3,0,n*.26,r*.3,gi,3),y(e,n*.32,-r*.05,n*.14,r*.06,"#9fd8f0",1);for(let a of[-1,1])
y(e,-n*.05,a*r*.2,n*.26,3,p(s,-.45),1.5);y(e,-n*.72,r*.1,n*.24,.9,"#c9d1d6")}function Ec(e,t){b(e,0,0,t,"#dfe8ee1c");for(let o=0;o<M;o+=M/4)e.beginPath(),e.lineTo(0,0),e.arc(0,0,t,o-.5,o),e.fillStyle="#10161c2c",e.fill(),$(e,O,E(O,o,t),"\
#161c22c0",1.4);b(e,0,0,2,_)}function qc(e,{traits:t,team:o},n){let r=t.look?.color?n:o??n;if(!t.body)return;if($t(t.body)){let{length:c,width:l}=U(t.body);y(e,0,0,c,l,o??p(r,-.3),2),x(e,p(
r,-.75),1),y(e,0,0,c*.8,l*.75,r,1.5),b(e,c*.28,0,Math.min(c,l)*.1,p(r,.7));return}let s=Ge(t.body).sort((c,l)=>c.x-l.x),i=(c,l,d)=>{for(let{x:m,y:h,radius:u}of s)
b(e,m,h,Math.max(0,u*l+d),c)};i(_,1,1),i(o??p(r,-.22),1,0),i(r,1,o?-2.6:-1.4),i(p(r,.14),.55,0);let a=s.at(-1);if(!(!a||!(t.controls||s.length>1))){a.radius<Math.
max(...s.map(({radius:c})=>c))*.7&&b(e,a.x,a.y,a.radius,p(r,-.62));for(let c of[-1,1]){let[l,d,m]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
b(e,l,d,m,"#ffffff"),x(e,_,.6),b(e,l+m*.3,d,m*.55,_)}}}function Ac(e,{traits:t,team:o},n){let r=C(t.body)*2,{length:s,width:i}=$t(t.body)?U(t.body):{length:r,width:r},
a=Math.min(s/n.naturalWidth,i/n.naturalHeight),[c,l]=[n.naturalWidth*a,n.naturalHeight*a];o&&(y(e,0,0,c+4,l+4,`${o}70`,$t(t.body)?3:r),x(e,o,1.4)),e.drawImage(n,
-c/2,-l/2,c,l)}function zc(e,t,o){let{random:n}=t;fn(e,t,r=>{let s=7+Math.floor(n()*3),i=n()*M,a=Array.from({length:s},(d,m)=>{let h=i+(m+n()*.5)/s*M,u=E({x:-r*.08,y:-r*.1},h,
r*(.42+n()*.25));return{angle:h,top:u,foot:E(O,h,r*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];K(e,c,p(o,-.3)),x(e,p(o,-.7),1.2);for(let[d,
m]of a.entries()){let h=a[(d+1)%s]??m,u=Math.cos(m.angle+M/s/2-Fr)*.36-.14;K(e,[m.foot,h.foot,h.top,m.top],p(o,u))}K(e,l,p(o,.05+n()*.1));for(let d=0;d<r/2;d++){
let{x:m,y:h}=E(O,n()*M,n()*r*.8);b(e,m,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Bc(e,t,o){let{random:n}=t,r=ve(o,"#9aa83a",n()*.3);fn(e,t,s=>{let i=s+
4;b(e,0,0,i*.85,p(r,-.55));for(let a=0;a<4;a++){let c=E(O,Fr,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:m,y:h}=E(c,(d+n())/l*M,i*(.72-a*.16)),u=i*(.3-a*.04+n()*
.08);b(e,m+.5,h+.7,u,"#06140c40"),b(e,m,h,u,p(r,a*.17-.34+n()*.08))}}})}function Rc(e,{traits:t},o){let{length:n,width:r}=U(t.body),[s,i]=[n/2-2.4,r/2-2.4];y(e,
0,0,n,r,p(o,.12),1),x(e,p(o,-.75),.9),y(e,0,0,s*2,i*2,p(o,-.25)),x(e,p(o,-.55),.6);for(let a of[-.5,0,.5])y(e,0,i*a,s*2,.5,p(o,-.55));for(let a of[-1,1]){$(e,{x:-s,
y:i*a},{x:s,y:-i*a},p(o,-.5),3.2),$(e,{x:-s,y:i*a},{x:s,y:-i*a},p(o,.12),2.2);for(let c of[-1,1])y(e,(s+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function Lc(e,t,o){fn(
e,t,n=>{b(e,0,0,n,p(o,.2)),x(e,p(o,-.75),.9),b(e,0,0,n*.8,p(o,-.1)),x(e,p(o,-.5),.8);let r=[0,1,2].map(s=>E(O,s/3*M,n*.5));K(e,r,"#f7cf4a"),b(e,0,0,n*.12,"#2025\
2b"),b(e,-n*.55,0,n*.13,"#d9dde0")})}function $c(e,t,o){let{traits:n,random:r}=t;if(!$t(n.body)){fn(e,t,c=>{b(e,0,0,c,p(o,-.35)),x(e,p(o,-.7),.9),b(e,-c*.08,-c*
.1,c*.76,p(o,r()*.2-.05))});return}let{length:s,width:i}=U(n.body);y(e,0,0,s,i,p(o,-.5),1.5),x(e,p(o,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(s/12))+c%2,[d,m]=[(s-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,g]=[(h+.5-l/2)*d,(c+.5-a/2)*m];y(e,u,g,d-.8,m-.8,p(o,r()*.28-.14),1)}}}
function Fc(e,{traits:t,heading:o,random:n},r){let{length:s,width:i}=U(t.body),a=ve(r,"#6d6f78",n()*.55);y(e,0,0,s+2,i+2,p(a,-.7),1.5);for(let c of[-1,1]){let l=p(
a,Math.cos(o+c*M/4-Fr)*.22-.1),[d,m]=[Math.ceil(i/11),Math.ceil(s/7)];y(e,0,c*i/4,s,i/2,p(l,-.35));for(let h=0;h<d*m;h++){let u=((h%m+.5)/m-.5)*s,g=(Math.floor(
h/m)+.5)/d/2*i*c;y(e,u,g,s/m-.5,i/d/2-.8,p(l,n()*.12-.06),.8)}}y(e,0,0,s,3,p(a,.2),1),x(e,p(a,-.6),.6),y(e,s*.27,-i*.2,10,10,"#9c958a",1),x(e,p(a,-.7),.8),y(e,s*
.27,-i*.2,5.5,5.5,"#1c1a19")}var Ir=(e,t)=>Array.from({length:e},(o,n)=>E(O,(n+.5)/e*M,t));function Ic(e,{traits:t,team:o},n){let{length:r,width:s}=U(t.body),i=Math.min(r,s);y(e,0,0,r,s,p(n,
-.38),i*.16),x(e,p(n,-.78),1);for(let a of[-1,1])y(e,a*r*.44,0,r*.05,s*.4,"#12161b",1),y(e,0,a*s*.44,r*.4,s*.05,"#12161b",1);y(e,0,0,r*.76,s*.76,n,i*.1),x(e,p(n,
.25),.8);for(let a of[-1,1])y(e,-r*.28,a*s*.22,r*.1,s*.22,o??n,1);b(e,0,0,i*.22,p(o??n,-.15)),x(e,p(n,-.6),1),y(e,0,0,i*.2,i*.05,p(n,-.6),1)}function jc(e,{traits:t,
team:o},n){let r=C(t.body);K(e,Ir(8,r*1.06),p(n,-.35)),x(e,_,.9),K(e,Ir(8,r*.88),n);for(let{x:s,y:i}of Ir(4,r*.8))b(e,s,i,r*.13,o??_);b(e,0,0,r*.62,p(n,-.6))}function _c(e,{
traits:t,team:o},n){let r=C(t.body);b(e,0,0,r,p(n,-.3)),x(e,_,.9);for(let s of Ir(3,r*1.1))$(e,O,s,"#2d343b",2.4),b(e,s.x,s.y,2,o??n);b(e,0,0,r*.45,o??n)}function Hc(e,t){
e.beginPath(),e.ellipse(3,0,6,t,0,M/4,-M/4),e.closePath(),e.fillStyle="#e4e8ea",e.fill(),x(e,_,.8),$(e,O,{x:8,y:0},_,1.2)}function Nc(e,{traits:t,team:o},n){let{
length:r,width:s}=U(t.body),i=Math.max(1,Math.round(s/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*s;y(e,0,c,r,s/i,p(n,-.3),1.5),x(e,_,.8),y(e,0,c,r*.5,s/i-2,p(
n,.2),1),y(e,0,c,r*.5,s/i/3,o??n)}}var Tf=(e,t,o)=>(t.team?Nc:$c)(e,t,o),pn=e=>({paint:(t,o,n)=>e(t,o,o.team??n),color:"#7d8a62"}),Sf=new Map([["tank",pn(Mc)],["buggy",pn(Tc)],["truck",pn(Sc)],["\
hovercraft",pn(Oc)],["helicopter",pn(Cc)],["rock",{paint:zc,color:"#94938c"}],["tree",{paint:Bc,color:"#3f7d3a"}],["house",{paint:Fc,color:"#b5593c"}],["crate",
{paint:Rc,color:"#bd8a4a"}],["barrel",{paint:Lc,color:"#c8452f"}],["wall",{paint:Tf,color:"#aaa291"}],["bunker",{paint:Ic,color:"#9a9d98"}],["turret",{paint:jc,
color:"#9a9d98"}],["mast",{paint:_c,color:"#9a9d98"}]]),Wc=e=>Sf.get(e.look?.shape??"")??{paint:qc,color:"#b5b09f"},gn=e=>e.look?.color||Wc(e).color;function yn(e,t){
e.lineJoin="round";let o=br(t.traits);o?Ac(e,t,o):Wc(t.traits).paint(e,t,gn(t.traits))}var Vc=3,ze=class{#t=new Map;#e;#o;constructor(t,o){this.#o=Math.max(0,...Object.values(o).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,o,n){this.#n(t,
o,n,n.tint??""),n.flash&&j(t,n.flash,()=>this.#n(t,o,n,"#ffffff"));let[r,s,i]=[o.traits.look?.shape,n.age??.1,C(o.traits.body)];r==="helicopter"&&z(t,o,s*23,()=>Ec(
t,i*1.3)),r==="mast"&&z(t,o,s*2,()=>Hc(t,i*1.3))}drawShadow(t,o){this.#r(t,o.traits,"shadow","",o,o.heading,n=>{yn(n,{traits:o.traits,heading:0,rolled:0,random:et(
1,1)}),yi(n,Oe,"source-in")})}#n(t,o,{team:n,guns:r,driven:s=0},i){let{traits:a}=o,c=(h,u,g,w)=>this.#r(t,a,`${h} ${n}`,i,u,g,w),l=s/hn,d=Math.floor((l-Math.floor(
l))*Vc),m=()=>c(`body ${d}`,o,o.heading,h=>{yn(h,{traits:a,team:n,heading:0,rolled:d/Vc*hn,random:et(1,1)})});a.flight||m();for(let{mount:h,bearing:u,recoil:g=0}of[
...r].reverse()){let w=ee(o,h),A=I=>wc(I,h),F=I=>xc(I,h,a,n??gn(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:w.x+1.6,y:w.y+2},u,I=>{A(I),F(I),yi(I,Oe,"source-in")}),
c(`barrels ${h.index}`,E(w,u,-g),u,A),c(`housing ${h.index}`,w,u,F)}a.flight&&m()}#r(t,o,n,r,s,i,a){let{image:c,x:l,y:d}=this.#s(o,`${n} ${r} ${!!br(o)}`,r,a);z(
t,s,i,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#s(t,o,n,r){let s=this.#t.get(t)??new Map,i=s.get(o);if(i)return i;let a=Math.ceil(Math.max(C(t.body)*
1.4+5,this.#o+4)*this.#e),c=ot(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),r(c),n&&yi(c,n,"source-atop");let l=Of(c);return this.#t.
set(t,s.set(o,l)),l}};function yi(e,t,o){e.resetTransform(),e.globalCompositeOperation=o,e.fillStyle=t,e.fillRect(0,0,e.canvas.width,e.canvas.height)}function Of(e){
let t=e.canvas.width,{data:o}=e.getImageData(0,0,t,t),[n,r,s,i]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)o[c*4+3]&&(n=Math.min(n,c%t),s=Math.max(s,c%t),r=Math.min(
r,Math.floor(c/t)),i=Math.max(i,Math.floor(c/t)));let a=ot(s-n+3,i-r+3);return a.drawImage(e.canvas,1-n,1-r),{image:a.canvas,x:n-1-t/2,y:r-1-t/2}}var Be=160,Gc=-.6;function Co(e,t){let o=t[e]??{},n=Be/2/Math.max(o.orders?27:20,C(o.body)*1.05),r=ot(Be);r.setTransform(n,0,0,n,Be/2,Be/2);let s=Ft(o,t).map(a=>({
mount:a,bearing:Gc+a.facing})),i=()=>{r.clearRect(-Be,-Be,Be*2,Be*2),new ze(n,t).draw(r,{...O,heading:Gc,traits:o},{team:pt,guns:s})};return i(),nc(o,i),r.canvas}function Uc(e,t,o,n){let[r,s]=[e*.8+t*.6,t*.8-e*.6],i=ct(r/7,s/7)*.45+ct(e/19,t/19)*.55;return{x:e,y:t,height:o,slope:n,fine:i,broad:ct(r/70,s/70)*.7+i*.3}}function Re(e,t,o){
return o===0?e:[Z(e[0],t[0],o),Z(e[1],t[1],o),Z(e[2],t[2],o)]}var Cf=[84,132,68],Ef=[132,158,80],qf=[184,172,108],Af=[206,194,164],zf=[62,108,62],Bf=[150,126,88],
Rf=[156,138,104],Kc={color({x:e,y:t,height:o,slope:n,fine:r,broad:s}){let i=o+(r-.5)*22,a=Re(Cf,Ef,wt(5,65,i));return a=Re(a,qf,wt(60,120,i)),a=Re(a,Af,wt(115,175,
i)),a=Re(a,zf,wt(.5,.85,s)*.4),a=Re(a,Bf,wt(.68,.8,ct((e+t)/155+40,(t-e)/155)*.72+r*.28)*.5),Re(a,Rf,wt(.75,1.15,n+(r-.5)*1.1)*.55)},grass:1,pebbles:.06};function Eo(e,t,o,n){
return{color:({broad:r})=>Re(e,t,wt(.25,.8,r)),grass:o,pebbles:n}}var Lf=new Map([["grass",Kc],["dirt",Eo([170,148,100],[140,128,82],.3,.16)],["rock",Eo([164,158,
144],[130,128,120],.03,.4)],["sand",Eo([218,194,138],[196,168,114],.04,.04)],["mud",Eo([118,96,66],[86,74,56],.12,.03)],["road",Eo([128,124,118],[112,110,106],0,
.12)],["snow",Eo([222,228,234],[198,208,222],0,.01)]]),jr=e=>Lf.get(e??"")??Kc;function Yc(e,t){let{cell:o}=e,[n,r]=[Math.floor(t.x/o),Math.floor(t.y/o)],[s,i]=[
t.x/o-n,t.y/o-r],a=e.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let g=e.textureAt(t.x+u*o,t.y+h*o);g!==a&&(c=g,l+=Dc(s,u)*Dc(i,
h))}let d=jr(a).color(t);if(c===a)return d;let m=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return Re(d,jr(c).color(t),wt(.15,.85,l+m))}function Dc(e,t){return t<
0?(1-e)**2/2:t>0?e**2/2:.5+e*(1-e)}var Jc=16;function $f(e,t,o,n,r){let s=new Float32Array(r*r),i=[-.3,.3].map(a=>a*e.cell);for(let a=0;a<s.length;a++){let c=0;for(let l of i)for(let d of i)c+=e.
heightAt(t+a%r*n+l,o+Math.floor(a/r)*n+d);s[a]=c/4}return{x:t,y:o,step:n,count:r,at:(a,c)=>s[c*r+a]??0}}function Ff(e,t,o,n,r,s){let i=Uc(t,o,n,Math.hypot(r,s)),
a=Yc(e,i),c=Math.tanh((r*.63+s*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Qc(e,t,o,n,r){let s=Math.ceil(n/r)+5,i=$f(t,o.x-2*r,o.y-2*r,r,s),a=new ImageData(s,s);for(let l=1;l<s-1;l++)for(let d=1;d<s-1;d++){let m=(i.at(d+1,l)-i.
at(d-1,l))/(2*r),h=(i.at(d,l+1)-i.at(d,l-1))/(2*r),u=Ff(t,i.x+d*r,i.y+l*r,i.at(d,l),m,h);a.data.set(u,(l*s+d)*4),a.data[(l*s+d)*4+3]=255}let c=ot(s);return c.putImageData(
a,0,0),e.drawImage(c.canvas,i.x-r/2,i.y-r/2,s*r,s*r),i}function If(e,{x:t,y:o,step:n,count:r,at:s}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((s(c,l)+.37)/Jc);e.beginPath();for(let c=0;c<r-1;c++)for(let l=0;l<r-1;l++){let d=0;for(let[m,h,u,g]of i){let w=a(l+m,c+h),A=a(l+u,c+g);if(w===A)continue;
let F=s(l+m,c+h),I=T((Math.max(w,A)*Jc-.37-F)/(s(l+u,c+g)-F));e[d++%2?"lineTo":"moveTo"](t+(l+Z(m,u,I))*n,o+(c+Z(h,g,I))*n)}}x(e,"#2a24103a",.75)}function jf(e,t,o,n){
let r=et(o.x,o.y);for(let s=0;s<n*n/150;s++){let i=o.x+2+r()*(n-4),a=o.y+3+r()*(n-4),c=r(),l=jr(t.textureAt(i,a));if(c<l.pebbles){let d=.4+r()*.8;b(e,i+.4,a+.5,
d,"#141c2040"),b(e,i,a,d,"#d6d0bc90")}else r()<l.grass&&_f(e,i,a,c,r)}}function _f(e,t,o,n,r){if(n>.9&&ct(t/60,o/60)>.68)b(e,t,o,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
ct(t/45+9,o/45)){e.beginPath();for(let s of[-1,0,1])e.moveTo(t+s*.6,o),e.lineTo(t+s*1.6,o-1.5-r()*1.5);x(e,r()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var bi=null;function Hf(e){
if(!bi){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let o=ot(128);o.putImageData(
t,0,0),bi=e.createPattern(o.canvas,"repeat")}e.save(),e.resetTransform(),e.fillStyle=bi??"transparent",e.fillRect(0,0,e.canvas.width,e.canvas.height),e.restore()}
var bn={paintGround(e,t,o,n){If(e,Qc(e,t,o,n,3.2)),Hf(e),jf(e,t,o,n)},paintScenery(e,t){yn(e,{...t,rolled:0,random:et(t.x,t.y)})},paintOverview(e,t,o,n){Qc(e,t,
O,Math.max(t.width,t.height),n);for(let r of o){let{length:s,width:i}=U(r.traits.body),a=$t(r.traits.body)?0:i/2;z(e,r,r.heading,()=>y(e,0,0,s,i,p(gn(r.traits),
-.3),a))}}};var qo=2048,Xc=16,_r={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Nf={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Hr=[{x:1370,y:1030,heading:-2.5,traits:_r},{x:1350,y:1140,heading:-2.3,
traits:_r},{x:1465,y:1010,heading:-2.6,traits:_r}];function Wf(){let e=qo/Xc,t=Uint8Array.from({length:e*e},(o,n)=>{let[r,s]=[n%e,Math.floor(n/e)];return wt(.25,
1,ct((r+s)/24,(s-r)/24+3)*.75+ct(r/8,s/8)*.25)*170});return new oe(qo,qo,Xc,t)}function Vf(){let e=et(3,5);return Array.from({length:900},(t,o)=>{let n={circles:[
{radius:10+e()*9}],height:34},r={look:{shape:o%6?"tree":"rock"},body:n,opaque:{}};return{x:e()*qo,y:e()*qo,heading:e()*M,traits:r}}).filter(t=>ct(t.x/170,t.y/170)>
.45&&Hr.every(o=>B(o,t)>80))}function Zc(e,t){let o={...Nf,...t},n=Tt(e.canvas,{alpha:!1}),[r,s]=[Wf(),Vf()],[i,a]=[new Zt(bn,r,s),new Ee(r,s)];e.fit(),e.x=e.y=
qo/2;let c=new Ce(i,e),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),m=d.length>0?d:l;for(let u of m===d||m.length===0?Hr:[])for(let g=0;g<260;g+=
4.5)c.trackMarks({...u,...E(u,u.heading,-g,(g/50)**2)});i.draw(n,e,0),a.update(Hr,[],1),a.draw(n);let h=new ze(e.scale,o);for(let[u,g]of Hr.entries()){let w={...g,
traits:m[u%m.length]??_r},A=Ft(w.traits,o).map(F=>({mount:F,bearing:g.heading+(u-1)*.5}));bo(n,w),h.draw(n,w,{team:pt,guns:A})}}var Gf={...ur,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function tl({battle:e,input:t,
sound:o},{orders:n,builder:r,abilities:s},i){let a=m=>{m&&o.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{r.offer=void 0},l={Mouse2:()=>a(
n.send(t.pointer)),Minimap2:()=>a(n.move(t.pointer)),Minimap0:()=>e.controls.command("beacon",{...e.terrain.nearest(t.pointer)}),KeyG:()=>e.controls.command("be\
acon",{...e.terrain.nearest(t.pointer)}),KeyR:()=>e.controls.command("reload"),KeyX:()=>a(n.stop()),KeyZ:()=>a(n.dismiss()),KeyC:()=>a(n.driveAnother()),KeyV:()=>i.
garage.toggle(),KeyH:()=>i.help.toggle(),Escape:()=>n.select()},d={Mouse0:()=>r.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>r.rotate(-1),WheelDown:()=>r.rotate(
1)};return{held:{...Gf,...s.held},actionFor(m){if(s.has(m))return s.actionFor(m,t.pointer);let h=i.garage.shown||r.offer!==void 0?void 0:i.arsenal.actionFor(m);
if(h)return h;let u=/^Digit([1-9])$/.exec(m)?.[1];return u?()=>i.garage.shown?i.garage.choose(+u-1):r.toggle(+u-1):r.offer!==void 0&&m in d?d[m]:m==="Mouse0"&&t.
shift?()=>n.beginDrag(t.pointer):l[m]},release(m){m==="Mouse0"&&n.endDrag(t.pointer)}}}var Df=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Nr=class{constructor(t){this.sound=t}sound;shot(t,o){let n=Ye(t),r={seconds:(n-1.1)*.13,volume:n*.09},s=Df.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...r},
{wave:"sine",hertz:[520/n,40],...r}];for(let i of s)this.sound.play(i,o)}charging(t,o){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},o)}blast(t,o){let n=T(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},o),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},o)}engine({wheels:t,hover:o,flight:n},r){n?this.sound.hum("square",11+r/50,.07):o?this.sound.hum("triangle",130+r*
.7,.035):this.sound.hum("sawtooth",t?48+r*.4:30+r*.2,.025+r/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var vi=e=>new Set(e.trim().split(/\s+/)),Le={controls:vi(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:vi(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:vi(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var Uf=[..."TBYNUJIKOLP"],Wr=class{constructor(t,o){this.battle=t;this.pieces=o;let{keys:n,commands:r}=t.scene.schema,s=[...(n??[]).map(a=>({name:a})),...(r??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!Le.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),i=new Set(Uf.filter(a=>s.every(c=>c.letter!==
a)));for(let a of s)a.letter||=[...a.name.toUpperCase(),...i].find(c=>i.delete(c))??"";this.all=s.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:o})=>[o,q(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:o})=>[`Key${o}`,
t]))}has(t){return this.all.some(({letter:o})=>t===`Key${o}`)}actionFor(t,o){let n=this.all.find(({letter:r})=>t===`Key${r}`)?.command;if(n)return()=>{let r=this.
pieces().find(({entity:i})=>i.get("controls.driven")),s=(n.fields??[]).map(i=>[i.name,this.#e(i,r,o)]);this.battle.controls.command(n.name,Object.fromEntries(s),
n.list&&r?[r.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:n})=>String(n[t]?.key)).find(n=>/^[a-z]$/i.test(n))?.toUpperCase()??""}#e({name:t,unit:o,
min:n=0,per:r},s,i){return t==="x"||t==="y"?this.battle.terrain.nearest(i)[t]:o==="turn"?s?(xt(s,i)/M+1)%1*360:0:t==="unit"?s?.entity.id??0:t!=="target"?Math.max(
0,n)/(r||1):this.pieces().find(a=>B(a,i)<C(a.traits.body)+8)?.entity.id??0}};function Vr(e,...t){return t.map(o=>e?.[o]).find(o=>typeof o=="number")}var el=new WeakMap;function ol(e){let t=el.get(e);if(t)return t;let o=[...e.slots.keys()].
map(n=>({name:n,component:n.replace(/\..*/,""),field:n.replace(/^[^.]*\./,"")})).filter(({component:n,field:r})=>!Le.components.has(n)&&!/^(v?[xyz]|heading)$/.test(
r));return el.set(e,o),o}var nl=e=>ol(e).length>0;function Gr(e,t){let o=ol(t.kind).filter(({name:n})=>t.has(n));return o.map(({name:n,component:r,field:s})=>{let[
i,a]=[t.get(n),t.kind.traits[r]],c=o.every(u=>u.component!==r||u.name===n),l=q(c?r:`${r} ${s.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(n)?.field.
unit!=="tick"){let u=Vr(a,s,"max","most","points","capacity"),g=i.toLocaleString("en",{maximumFractionDigits:1});return{component:r,title:l,text:g,share:u?T(i/u):
void 0,idle:i===0}}let d=Math.max(0,e.secondsUntil(i)),m=s.startsWith("ready")?Vr(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:s.startsWith("ready")?"R\
eady":"\u2013";return{component:r,title:l,text:h,share:m?T(1-d/m):void 0,idle:d===0}})}var rl="#ffe3a0",sl=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Dr=class{constructor(t,o){this.seat=t;this.effects=o;let{kinds:n,scenery:r}=t.battle,s=n.
filter(i=>al(i)>0||il(i)||nl(i));this.#e=new Map(s.map(i=>[i,al(i)])),this.#o=r.filter(({kind:i})=>this.#e.has(i)).map(i=>({at:i,kind:i.kind,team:-1})),t.view.on(
"event",i=>Le.events.has(i.name)||this.#r(i))}seat;effects;#t=new Pe;#e;#o;drawZones(t){for(let{at:o,kind:n,team:r}of this.#n()){let s=r>=0?mt(this.seat.battle,
r):n.traits.look?.color||rl,i=this.#e.get(n);i&&(b(t,o.x,o.y,i,`${s}22`),it(t,[10,7],()=>x(t,`${s}c0`,1.6))),il(n)&&(b(t,o.x,o.y,6,s),x(t,p(s,-.7),1.2),dt(t,q(n.
name),{x:o.x,y:o.y-11},p(s,.5)))}}drawWords(t,o){for(let{at:n,kind:r,entity:s}of this.#n())if(!(!s||s.get("controls.driven")))for(let[i,{title:a,text:c}]of Gr(this.
seat.view,s).filter(({idle:l})=>!l).entries())dt(t,`${a} ${c}`,{x:n.x,y:n.y+C(r.traits.body)+12+i*11},"#dfe7ee");this.#t.draw(t,o)}#n(){let{battle:t,view:o,camera:n}=this.
seat,r=[...o.entities.values()].flatMap(s=>{let i=this.#e.has(s.kind)&&Go(o,s,t.terrain);return i?[{at:i,kind:s.kind,team:s.team,entity:s}]:[]});return[...this.#o,
...r].filter(({at:s,kind:i})=>n.shows(s,60+(this.#e.get(i)??0)))}#r({name:t,values:{x:o,y:n,radius:r=36,...s}}){let{battle:i,sound:a}=this.seat,c=[...t].reduce(
(g,w)=>vt(g*2**24,w.charCodeAt(0)),0),[l=rl,d]=[sl[Math.floor(c*sl.length)],260+c*420],m=Object.entries(s).map(([g,w])=>g==="seat"&&w>=0?Lt(i,w):g==="team"&&w>=
0?Ut(i,w):`${q(g).toLowerCase()} ${Math.round(w)}`),h=[q(t),...m].join(" \xB7 "),u=o===void 0||n===void 0?void 0:{x:o,y:n};if(a.play({wave:"triangle",hertz:[d*1.5,
d],seconds:.2,volume:.25},u),!u){qt(h);return}for(let g of[1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,r*g]});this.effects.burst(u,10,r*4,
{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,h,l)}};function il({traits:e,placedBy:t}){return!e.body&&!e.shot&&(t?!Le.components.has(t):!!e.look)}
function al({traits:e}){let t=e.controls?[]:Object.entries(e).filter(([o])=>!Le.components.has(o));return Math.max(0,...t.map(([,o])=>Vr(o,"radius","reach")??0))}var cl=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],wi=st(15),Ur=class{constructor(t,o,n,r){this.battle=t;this.view=o;this.scenery=n;this.pieces=r;o.on("event",({name:s})=>{s==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:o},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:r})=>n?r.team===t:r.seat===o)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*
wi}siteAt(t){let o=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:s})=>s.get("controls.driven")),r=Math.round((n?xt(n,
t):0)/wi)*wi+this.#t;return o&&{...this.battle.terrain.nearest(t),heading:r,traits:o}}refusalOf(t){let{purse:o,reach:n}=this,[{width:r,height:s},i]=[this.battle.
terrain,C(t.traits.body)],a=c=>!c.traits.flight&&Pa(t,c);return o?o.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":o.get("builde\
r.standing")>=(o.kind.traits.builder?.limit??0)?"No more may stand":Math.min(t.x,t.y,r-t.x,s-t.y)<i?"Too near the edge":n>0&&this.anchors.every(c=>B(c,t)>n)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){let[o,n]=[this.siteAt(t),this.offer];if(!o||n===void 0)
return;let r=(Math.round(o.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:o.x,y:o.y,heading:r})}};var Kf=["free","moving","attacking","holding"],wn=e=>Kf[e.get("orders.task")],dl=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[vn,Yf]=["#8cf09a","#ff6a4d"],Kr=8,Jf=60,Yr=class{constructor(t,o){this.battle=t;this.pieces=o}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:o})=>o.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:o}=this,n=t.filter(({entity:r})=>!r.get("controls.driven"));return[o,n].find(r=>r.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let o=this.#e;if(!o)return;this.#e=void 0;let n=(i,a,c)=>c>=Math.min(i,a)-Kr&&c<=Math.max(i,a)+Kr,r=this.own.filter(({x:i,y:a})=>n(o.x,t.x,i)&&n(o.
y,t.y,a)),s=B(o,t)<Kr?ll(t,this.own).slice(0,1):r;this.select(...s.map(({entity:i})=>i))}send(t){let o=this.pieces().filter(({entity:r,traits:s})=>s.health&&r.team>=
0&&r.team!==this.battle.team),[n]=ll(t,o);return n?this.#o("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:o,y:n}=this.battle.terrain.nearest(t);return this.#o(
"move",{x:o,y:n})}stop(){return this.#o("stop")}dismiss(){return this.#o("dismiss")}driveAnother(){let{own:t,selected:o}=this,n=t.findIndex(({entity:s})=>s.get(
"controls.driven")),r=o.find(s=>s!==t[n])??t[(n+1)%t.length];return this.select(),r!==void 0&&this.battle.controls.command("drive",{unit:r.entity.id})}draw(t,o){
for(let s of this.own){let{entity:i,traits:a}=s,c=C(a.body)+5;this.#t.has(i)?G(t,s,c,vn,1.8):i.get("controls.driven")||it(t,[3,4],()=>G(t,s,c,vn,1.1));let l=wn(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),m=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?vn:Yf;j(t,.6,()=>it(t,[6,5],()=>$(t,s,m,h,1.2))),G(t,m,d?C(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:r}=this.#e;y(t,(n+
o.x)/2,(r+o.y)/2,Math.abs(o.x-n),Math.abs(o.y-r),`${vn}24`),x(t,vn,1)}#o(t,o={}){let n=this.addressed.slice(0,Jf).map(({entity:r})=>r.id);return n.length>0&&this.
battle.controls.command(t,o,n)}};function ll(e,t){return t.filter(o=>B(e,o)<C(o.traits.body)+Kr).sort((o,n)=>B(e,o)-B(e,n))}function Jr(e,t){let o=n=>n<0?"#e6e2d4":mt(e,n);return t.having("capture_point.x").map(n=>{let r=i=>n.get(`capture_point.${i}`),s=r("progress")*e.scene.tick_ms/
1e3;return{x:r("x"),y:r("y"),radius:r("radius"),holder:r("holder"),color:o(r("holder")),takerColor:o(r("taker")),progress:T(s/(n.kind.traits.capture_point?.takes??
1))}})}var ml=.25,Qr=(e,{index:t})=>e.get(`weapons.${t}.shots`),Xr=class{constructor(t,o){this.battle=t;o.on("create",s=>{s.has("body.x")&&this.all.push(this.#t(s))});
let{epoch:n,tick:r}=o.frame;o.on("tick",s=>{(s.epoch!==n||s.tick>r+1)&&this.#e(),{epoch:n,tick:r}=s}),o.on("remove",s=>{let i=this.all.find(a=>a.entity===s);i&&
(!s.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}move(t){for(let[o,n]of this.fading)n>t/ml?this.fading.set(o,n-t/ml):this.fading.delete(o);for(let o of this.all){let{entity:n}=o,r=Kt(n),
[s,i]=[r.x-o.x,r.y-o.y],a=(c,l)=>t>0?Z(c,l/t,kt(8,t)):c;o.velocity={x:a(o.velocity.x,s),y:a(o.velocity.y,i)},o.driven+=o.traits.hover?t*40:s*Math.cos(r.heading)+
i*Math.sin(r.heading),o.unprinted+=B(o,r)+Math.abs(be(o.heading,r.heading))*10,n.remembered||(o.age+=t);for(let c of o.guns)c.bearing=st(n.get(`weapons.${c.mount.
index}.bearing`));o.team=n.team<0?void 0:mt(this.battle,n.team),Object.assign(o,r)}}#t(t){let o=Ft(t.kind.traits,this.battle.catalog).map(r=>({mount:r,bearing:0,
recoil:0,charged:0,shots:Qr(t,r)})),n={velocity:O,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...Kt(t),...n,entity:t,guns:o,team:void 0,health:Ot(
t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,Kt(t.entity),{health:Ot(t.entity)});for(let o of t.guns)o.shots=Qr(t.entity,o.mount)}}};var fl=4.5,hl=.1,Zr=class{constructor(t,o,n,r){this.camera=t;this.effects=o;this.beams=n;this.sounds=r}camera;effects;beams;sounds;#t=new WeakSet;animate(t,o,n){
let{entity:r,traits:s}=t,i=Ot(r),a=!r.remembered&&!this.#t.delete(t);r.remembered&&this.#t.add(t),t.unhurt=a&&i<t.health?0:t.unhurt+n,t.health=i;for(let d of t.
guns){let m=Qr(r,d.mount);d.recoil*=1-kt(9,n),a&&m!==d.shots&&this.#o(t,d,o),d.shots=m,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=B(O,t.velocity);
i<.4&&c(9)&&this.effects.smoulder(E(t,t.heading,-10)),(s.tracks||s.wheels)&&t.unprinted>=fl&&this.effects.trackMarks(t),s.hover&&c(4+l/12)&&this.effects.downwash(
t,C(s.body)*.8),t.unprinted%=fl,o&&this.sounds.engine(s,l)}show({name:t,values:o},n){let{effects:r,sounds:s,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:m=0,
amount:h=0}=o,u={x:a,y:c},g=w=>{s.blast(w,u),i.shake(w/12*(1-B(u,n)/350))};switch(t){case"impact":l>0?r.explosion(u,Math.max(14,l*.8)):r.ricochet(u,m>0),g(l);break;case"\
destroyed":r.wreck(u,T(d,14,60)),g(T(d,14,60)*2);break;case"collected":r.flourish(u,"#6fe88a"),s.collected(u);break;case"placed":r.flourish(u,"#ffe3a0"),s.placed();
break;case"hurt":i.shake(1+h/40),s.hurt();break;case"hit":case"empty":case"cooling":s[t]();break}}#e(t,o,n){let{index:r,weapon:s}=o.mount,i=o.charged;o.charged=
t.entity.get(`weapons.${r}.charging`)&&!t.entity.remembered?i+n:0,Math.floor(o.charged/hl)>Math.floor(i/hl)&&o.charged<s.charge&&this.sounds.charging(o.charged/
s.charge,t)}#o(t,o,n){let{mount:r,bearing:s}=o,{barrel:i,barrels:a,spacing:c}=r.weapon,[l,d]=[Ye(r),ee(t,r)],m=(o.shots%a-(a-1)/2)*c,h=E(d,s,i,m);o.recoil=l*1.2,
Oo(r.ammunition)?this.beams.fire(d,s,r):r.shape==="launcher"?this.effects.backblast(E(d,s,-i/2,m),s):this.effects.muzzleFlash(h,s,l),this.sounds.shot(r,h),n&&this.
camera.shake(l-1.3)}};var Qf=.4,Xf=220,Zf=250,ts=class{constructor(t,o,n){this.effects=n;this.#n=Ke(Object.values(t.catalog).find(Oo)??{}),o.on("event",({name:r,values:{x:s=0,y:i=0,heading:a=0,
damage:c=0}})=>{r!=="beam"||document.hidden||this.#e.push({x:s,y:i,heading:st(a),might:T(c/Zf)})})}effects;#t=[];#e=[];#o=[];#n;fire(t,o,n){this.#t.push({...t,heading:o,
mount:n})}update(t){this.#o=this.#o.filter(o=>(o.age+=t/Qf,o.age<1));for(let o of this.#e.splice(0)){let n=this.#t.findIndex(c=>th(c,o)),[r]=n<0?[]:this.#t.splice(
n,1),s=r?Math.min(r.mount.weapon.barrel,B(r,o)):-Xf,[i,a]=[E(r??o,o.heading,s),r?.mount.color??this.#n];this.#o.push({from:i,to:o,ends:[r?1:0,1],color:a,might:o.
might,age:0}),this.effects.sear(o,a,o.might)}for(let{heading:o,mount:n,...r}of this.#t.splice(0)){let[s,i]=[E(r,o,n.weapon.barrel),E(r,o,n.weapon.range)];this.#o.
push({from:s,to:i,ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:o,to:n,ends:r,color:s,might:i,age:a}of this.#o)for(let[
c,l,d]of[[s,4.5,.25],[s,2,.8],["#ffffff",.8,1]]){let m=t.createLinearGradient(o.x,o.y,n.x,n.y);for(let[h,u]of r.entries())m.addColorStop(h,u?c:`${c}00`);t.strokeStyle=
m,t.globalAlpha=d*(1-a),t.lineWidth=l*(1+i*2)*(1-a*.6),t.beginPath(),t.lineTo(o.x,o.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function th(e,t){let o=B(e,t);
return o<30||Math.abs(be(xt(e,t),t.heading))<.05+20/o}var eh="#a9bfd690",es=class{constructor(t,o,n){this.battle=t;this.camera=o;this.units=n}battle;camera;units;#t;drawGrounded(t){let o=this.#r().filter(({traits:s})=>!s.
flight);for(let s of o)s.entity.remembered||bo(t,s);let{own:n,fading:r}=this.units;n&&G(t,n,C(n.traits.body)+4,"#ffffff50",1);for(let[s,i]of r)j(t,i,()=>this.#o.
draw(t,s,s));for(let s of o)this.#e(t,s);for(let s of this.#n()){let i=We(s.traits),a={x:s.x+i*Se.x,y:s.y+i*Se.y};this.#o.drawShadow(t,{...s,...a})}}drawAloft(t){
for(let o of this.#n())this.#e(t,o)}drawPlan(t,o,n){let r=Ft(o.traits,this.battle.catalog).map(s=>({mount:s,bearing:o.heading}));j(t,.85,()=>this.#o.draw(t,o,{team:pt,
guns:r,tint:n}))}drawLabels(t){let{battle:o}=this;for(let{entity:n,x:r,y:s,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#r()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=C(c.body),[m,h]=[s-d-8,T(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&i===1)&&(y(t,r,m,h+2,4.4,"#0b1018d0",2),y(t,r-h/2*(1-i),m,h*
i,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let g=o.roster.has(n.seat)?"#ffffff":p(l,.45);dt(t,Lt(o,n.seat),{x:r,y:m-5},g,90)}}#e(t,o){o.entity.remembered?
j(t,.55,()=>this.#o.draw(t,o,{...o,tint:eh})):this.#o.draw(t,o,{...o,flash:T(.4-o.unhurt*5)});for(let{mount:n,bearing:r,charged:s}of o.guns){if(s===0)continue;let i=E(
ee(o,n),r,n.weapon.barrel),a=3+T(s/n.weapon.charge)*8;J(t,i,a*N(1.2,1.5),n.color),J(t,i,a*.6,"#ffffff")}}get#o(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new ze(t,this.battle.catalog)}),this.#t.sprites}#n(){return this.#r().filter(({traits:t})=>t.flight)}#r(){return this.units.all.filter(
t=>this.camera.shows(t,C(t.traits.body)+48))}};var ul=3,oh=16,nh=24;function pl(e,t,{mount:o,bearing:n},r,s){let{weapon:i,ammunition:a}=o,c={...ee(t,o),z:Ve(t,e)},l=T(B(c,r),oh,i.range),d=E(c,n,l),m=i.high_arc?
void 0:s.find(Bt=>sh(d,Bt,l,o)),h=m?Ve(m,e)-Yt(m.traits.body)/2:e.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:g=0}=a.projectile??{},w=rh(u,g,l,h-c.z,i.high_arc),
A=T(w,-st(i.depression),st(i.elevation)),F=(Bt,{x:Ie,y:Lo})=>a.missile?e.heightAt(Ie,Lo)+a.missile.altitude:c.z+Bt*Math.tan(A)-g*(Bt/(u*Math.cos(A)))**2/2,I=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(A)),It=s.filter(Bt=>Math.abs(E(O,-n,Bt.x-c.x,Bt.y-c.y).y)<C(Bt.traits.body)),ue=[c],[pe,zs]=[c,void 0];for(let Bt=ul;Bt<=
I&&!zs;Bt+=ul){let Ie=E(c,n,Bt),Lo={...Ie,z:F(Bt,Ie)},Wi=e.heightAt(Ie.x,Ie.y);if(pe={...Ie,z:Math.max(Lo.z,Wi)},ue.push(pe),zs=It.find(md=>ih(md,Lo,e)),Lo.z<=Wi)
break}return{path:ue,end:pe,laidOn:d,scatter:i.scatter*l/i.range,struck:zs}}function rh(e,t,o,n,r){if(t===0)return Math.atan2(n,o);let s=Math.sqrt(Math.max(0,e**
4-t*(t*o*o+2*n*e*e)));return Math.atan2(e*e+(r?s:-s),t*o)}function sh(e,t,o,{ammunition:n}){if(!t.course)return!1;let r=o/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),s=E(O,-xt(O,t.course),e.x-t.x,e.y-t.y),i=s.x-T(s.x,0,B(O,t.course)*r);return Math.hypot(i,s.y)-C(t.traits.body)<nh}function ih(e,t,o){
if(!we(e,t))return!1;let n=Ve(e,o)-t.z;return n>=0&&(We(e.traits)===0||n<=Yt(e.traits.body))}var ah=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],ch=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],gl=({kind:e})=>T(
1.2+(e.traits.explodes?.radius??0)/50,1,2.6);function xi({x:e,y:t,z:o},n){return{x:e,y:t-(o-n.heightAt(e,t))*.4}}var os=class{constructor(t,o,n){this.battle=t;this.
view=o;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:r}})=>r?.high_arc?r.ammunition:[]))}battle;view;effects;#t;draw(t,o){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,o);for(let n of this.view.having("missile.x")){let r={x:n.get("missile.x"),y:n.get("missile.y")};yl(t,r,n.get("missile.l\
ift"),2.4),this.#n(t,n,r,st(n.get("missile.heading")),o)}t.lineCap="butt"}#e(t,o,n){let[{view:r},{terrain:s},{traits:i,name:a}]=[this,this.battle,o.kind],c=Wt(r,
o),l=c.z-s.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),m=g=>d?xi(g,s):g,h=m(c);if(yl(t,c,d?0:l,gl(o)+.6),d&&this.#o(t,o),i.look?.shape==="missile"){this.#n(
t,o,h,Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),n);return}let u=gl(o)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:g,opacity:w,width:A}of ah)t.globalAlpha=w,$(t,m(Wt(r,o,g)),h,Ke(i),u*A);t.globalAlpha=.45,J(t,h,u*4,Ke(i)),t.globalAlpha=1,b(t,h.x,h.y,u*.75,
"#fffbe8")}#o(t,o){let n=o.kind.traits.explodes?.radius??10,r=_s(this.view,o,this.battle.terrain);r&&j(t,1.2-r.seconds*.6,()=>{b(t,r.x,r.y,n*T(1-r.seconds/1.6),
"#ff5a3028"),G(t,r,n,"#ff6a4db0",1.2)})}#n(t,o,n,r,s){let{missile:i,projectile:a}=o.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*s);for(let l=N(0,11);l<c;l+=
11)this.effects.exhaust(E(n,r,-7-l));$(t,n,E(n,r,-N(11,17)),"#ffb338",2.4),j(t,.7,()=>J(t,E(n,r,-7),8,Ke(o.kind.traits))),z(t,n,r,()=>{K(t,ut(6,3,ch),"#eef0ec"),
x(t,"#0d1218",.6)})}};function yl(e,t,o,n){b(e,t.x+o*Se.x,t.y+o*Se.y,n,Oe)}var bl=.4,vl=.22,[lh,ki,dh]=["#ffffffe0","#ffc857","#ff6a4d"],ns=class{constructor(t,o,n){this.battle=t;this.view=o;this.scenery=n;o.on("event",({name:r})=>{r===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=vl;traverse(t,o,n){this.#e+=n;for(let r of t.guns){let{facing:s,arc:i,weapon:a}=r.mount,[c,l]=[st(a.traverse),
t.heading+s],[d,m]=[this.#t.get(r)??r.bearing,xt(ee(t,r.mount),o)],h=w=>T(be(l,w),-i/2,i/2),u=i<M?h(m)-h(d):be(d,m),g=l+h(d)+T(u,-c*n,c*n);r.bearing+=T(be(r.bearing,
g),-c*bl,c*bl),this.#t.set(r,r.bearing)}}draw(t,o,n,r){let[s]=o.guns;if(!s)return;let i=r.flatMap(I=>I===o?[]:[this.#o(I)]),a=[...this.scenery,...i],c=pl(this.battle.
terrain,o,s,n,a),{end:l,laidOn:d,struck:m}=c,u=B(o,l)<B(o,d)-14&&!m?.hostile,g=m?.hostile?dh:lh;this.#n(t,c,s);let{explodes:w}=s.mount.ammunition;w&&(b(t,l.x,l.
y,w.radius,"#ffffff12"),x(t,"#ffffff48",.8)),u?wl(t,l,0,5,ki):b(t,l.x,l.y,2,g);let A=$r(this.view,o.entity,s.mount),F=Math.max(9,c.scatter);j(t,u?.5:1,()=>mh(t,
d,F,A,g,s.mount.color)),this.#e<vl&&wl(t,d,F*.6,F+4,"#ffffff")}#o(t){let{x:o,y:n,heading:r,traits:s,entity:i,velocity:a}=t,c=i.team>=0&&i.team!==this.battle.team;
return{x:o,y:n,heading:r,traits:s,hostile:c,course:c&&s.flight?a:void 0}}#n(t,{path:o},{mount:n}){let{barrel:r,high_arc:s}=n.weapon;t.beginPath();for(let i of s?
o:o.slice(Math.ceil(r/3)+2)){let{x:a,y:c}=s?xi(i,this.battle.terrain):i;t.lineTo(a,c)}it(t,[2,7],()=>x(t,"#ffffff90",1.2))}};function mh(e,t,o,n,r,s){let{state:i,
progress:a}=n;G(e,t,o,"#0b101860",3),i==="charging"?G(e,t,o,a<1?s:"#ffffff",2+a*1.5,a):G(e,t,o,i==="reloading"?ki:r,1.4,a),i==="reloading"&&dt(e,"Reloading",{x:t.
x,y:t.y+o+12},ki)}function wl(e,t,o,n,r){for(let[s,i]of[["#0b101890",3.4],[r,1.8]])for(let a=M/8;a<M;a+=M/4)$(e,E(t,a,o),E(t,a,n),s,i)}function xl(e,t,o){let{radius:n,color:r,takerColor:s,progress:i}=t;b(e,t.x,t.y,n,`${r}1c`),it(e,[10,7],()=>x(e,`${r}c0`,1.6)),i>0&&G(e,t,n-5,s,4,i),z(e,t,0,()=>{
$(e,O,{x:14,y:12},Oe,2),b(e,0,0,4,"#9a9d98"),x(e,_,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-o*6)*l*.5}));K(e,[...a(-30),...a(-18).reverse()],r),x(
e,_,.8),$(e,O,{x:0,y:-31},_,1.8)})}function kl(e,t,o){for(let n of t.having("pickup.x")){let r={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:s,color:i}=n.kind.
traits.look??{},a=i||"#3fc463";j(e,.45+Math.sin(o*4)*.15,()=>J(e,r,22,a)),z(e,r,Math.sin(o*2)*.15,()=>{y(e,0,0,16,14,"#f2f4ee",2.5),x(e,_,.9),y(e,0,0,10,3.4,a),
s==="repair_kit"&&y(e,0,0,3.4,10,a)})}}var fh=.07,rs=class{constructor(t,o){this.seat=t;let{battle:n,view:r,camera:s,sound:i}=t,{terrain:a}=n,c=n.scenery.map(ao);this.#e=n,this.#o=r,this.units=new Xr(
n,r),this.orders=new Yr(n,()=>this.units.all),this.builder=new Ur(n,r,c,()=>this.units.all),this.#n=Tt(s.canvas,{alpha:!1}),this.#r=new Zt(bn,a,c),this.#s=new Ee(
a,c),this.#i=new wo(n.scene.map,r),this.#a=new Ce(this.#r,s),this.abilities=new Wr(n,()=>this.units.all),this.#t=new Dr(t,this.#a),this.#c=new xo(r),this.#l=new ts(
n,r,this.#a),this.#m=new os(n,r,this.#a),this.#d=new Zr(s,this.#a,this.#l,o),this.#f=new es(n,s,this.units),this.#h=new ns(n,r,c),this.#g=new ko(v("minimap"),bn,
a,c),this.#y=new Mo(n),r.on("event",l=>{if(this.#d.show(l,this.#y.at),l.name!=="beacon")return;let{seat:d=-1,x:m=0,y:h=0}=l.values;this.#c.light(d,{x:m,y:h}),i.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#o;#n;#r;#s;#i;#a;#c;#l;#m;#d;#f;#h;#g;#y;#u=0;#p=0;update(t){let{camera:o,sound:n,input:r}=this.seat;
this.#u+=t,this.units.move(t);let{own:s,all:i}=this.units;this.#y.update(s,i),n.listener=this.#y.at;let a=T((s?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);o.lead(
this.#y.at,r.pointer,a,this.#e.terrain,t),s&&this.#b(s)&&this.#h.traverse(s,r.pointer,t),this.#a.particles.update(t);for(let l of i)this.#d.animate(l,l===s,t);this.#l.
update(t);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);St(this.#e)||this.#s.update(c,i,t),this.#c.update(t)}draw(t){let[{camera:o,input:n},
{own:r,all:s},i]=[this.seat,this.units,this.#n],a=Jr(this.#e,this.#o);this.#r.draw(i,o,t),this.#s.draw(i);for(let l of a)o.shows(l,l.radius)&&xl(i,l,this.#u);this.#t.
drawZones(i),this.#c.draw(i),kl(i,this.#o,this.#u),this.orders.draw(i,n.pointer),this.#f.drawGrounded(i),this.#a.particles.draw(i),this.#m.draw(i,t),this.#l.draw(
i),this.#f.drawAloft(i),this.#f.drawLabels(i),this.#t.drawWords(i,t);let c=s.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!St(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(i,o,c),this.builder.offer!==void 0?this.#v(i,n.pointer):r&&this.#b(r)&&!n.shift&&this.#h.draw(i,r,n.pointer,s),!(this.#u<this.#p)&&(this.#p=
this.#u+fh,this.#g.draw({crowds:this.#e.view.crowds,camera:o,fog:this.#s,chart:this.#i,signals:this.#c,pieces:s,own:r,outposts:a}))}#b(t){return wn(t.entity)===
"free"||this.seat.input.held.some(o=>o!=="scoreboard")}#v(t,o){let{builder:n}=this,r=n.siteAt(o);if(!r)return;t.beginPath();for(let{x:a,y:c}of n.anchors)t.moveTo(
a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let s=n.refusalOf(r),i=Ft(r.traits,this.#e.catalog)[0]?.weapon.range??r.traits.sight?.range;
i&&it(t,[8,8],()=>G(t,r,i,"#ffffff80",1.2)),this.#f.drawPlan(t,r,s?"#ff4a30a0":"#8cf09a60"),dt(t,s,{x:r.x,y:r.y+C(r.traits.body)+14},"#ffb4a4")}};var Ml={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Pl=e=>Object.keys(Ml).find(t=>e[t]);function hh({weapon:e,ammunition:t}){return e.charge?"hold to charge, release to fire":e.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":e.burst>1?`${e.burst} shots at a time`:Oo(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function uh({weapon:e,ammunition:{shot:t,explodes:o}}){let[n,r]=[t?.damage??0,t?.up_to||(t?.damage??0)],s=(e.charge?r:(n+r)/2)+(o?.damage??0),i=Math.ceil(e.magazine/
e.burst);return s*e.magazine/(i*e.charge+(i-1)*e.cooldown+e.reload||1)}function ss(e,t){let o=t[e]??{},n=Ft(o,t);return{Armour:o.health?.points??0,Speed:o[Pl(o)??
"tracks"]?.speed??0,Range:n[0]?.weapon.range??0,Firepower:n.reduce((r,s)=>r+uh(s),0)}}function is(e,t,o){let n=o[e]??{},r=t.map(a=>ss(a,o)),s=Pl(n),i=Ft(n,o).map(
a=>` ${q(a.name)}: ${hh(a)}.`);return so(ss(e,o),r,s?Ml[s]:"",...i)}var as=class{constructor(t,o,n){this.battle=t;this.view=o;this.abilities=n}battle;view;abilities;element=f("div","vitals gauges panel");#t=[];update(){let o=[...this.
view.entities.values()].filter(n=>this.#e(n)).flatMap(n=>Gr(this.view,n));this.element.hidden=o.length===0,o.length!==this.#t.length&&(this.#t=o.map(()=>[f("spa\
n","caption"),f("b",""),f("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[n,[r,s,i]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=o[n]??{},m=this.abilities.all.find(({name:h})=>h===a)?.letter;S(r,m?`${c} (${m})`:c),S(s,l),tt(i,d??0),i.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function cs(e,t,o,n){let r=H("card",n,f("kbd","",e<9?String(e+1):""),t,q(o));return r.dataset.kind=o,r}var ls=class{constructor(t,o){this.battle=t;this.view=o;this.element.hidden=!0}battle;view;element=f("div","garage panel");#t=[];#e=f("div","");#o;#n=!1;get shown(){
return!this.element.hidden}toggle(){this.#n=!this.#n}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#n=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:o}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#n||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((i,a)=>cs(
a,Co(i,o),i,()=>this.choose(a))),this.element.append(f("span","caption","Your next vehicle"),f("div","cards",...this.#t),this.#e));let r=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#t.entries())a.hidden=!!(r>>i&1);let s=n.indexOf(this.chosen??"");if(s!==this.#o){this.#o=s;for(let[
i,a]of this.#t.entries())a.ariaPressed=String(i===s);this.#e.replaceChildren(this.chosen?is(this.chosen,n,o):"")}}};var ds=class{constructor(t,o){this.battle=t;this.builder=o}battle;builder;element=f("div","shop panel");#t=f("b","");#e=f("span","");#o=[];update(t){let{purse:o,
offers:n,offer:r}=this.builder;if(this.element.hidden=!t||n.length===0,!o||this.element.hidden)return;this.#o.length===0&&this.#n();let[s,i]=[o.get("builder.fun\
ds"),o.get("builder.standing")],a=o.kind.traits.builder?.limit??0;S(this.#t,String(s)),S(this.#e,`${i} of ${a} built`);for(let[c,l]of this.#o.entries())l.ariaPressed!==
String(c===r)&&(l.ariaPressed=String(c===r)),l.classList.toggle("dear",s<(n[c]?.cost??0)||i>=a)}#n(){this.#o=this.builder.offers.map(({kind:o,cost:n},r)=>{let s=cs(
r,Co(o,this.battle.catalog),o,()=>this.builder.toggle(r));return s.append(f("b","cost",String(n))),s});let t=f("div","purse",f("span","caption","Funds"),this.#t,
this.#e);this.element.append(t,f("div","cards",...this.#o))}};var ms=class{constructor(t){this.orders=t}orders;element=f("div","squad");#t=[];update(){let{own:t,selected:o}=this.orders,n=t.some(({entity:r})=>!r.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((r,s)=>r!==this.#t[s]?.piece))&&this.#e(n);for(let{piece:r,row:s,task:i,bar:a}of this.#t){let[c,l]=[wn(r.entity),
r.entity.get("controls.driven")];S(i,c!=="free"?c??"":l?"you":"on its own"),tt(a,Ot(r.entity)),s.classList.toggle("selected",o.includes(r))}}#e(t){this.#t=t.map(
o=>{let[n,r]=[f("span",""),f("div","bar")],s=H("panel",()=>this.orders.select(o.entity),q(o.entity.kind.name),n,r);return{piece:o,row:s,task:n,bar:r}}),this.element.
replaceChildren(...this.#t.map(({row:o})=>o))}};var Tl=({units:e})=>e.own?.guns[0]?.mount.weapon.charge,fs=e=>(t,{kinds:o})=>o.some(({traits:n})=>n.controls&&n[e]),[Mi,Sl,Ol,ph]=[fs("walker"),fs("weapons"),fs(
"arsenal"),fs("orders")],hs=({orders:e})=>e.own.length>1,Je=({builder:e})=>e.offer!==void 0,gh=[["W A S D","drive",(...e)=>!Mi(...e)],["W A S D","walk",Mi],["Q \
E","slide sideways",({units:e})=>e.own?.traits.hover?.strafe],["Space","brake",(...e)=>!Mi(...e)],["Click","fire",(e,t)=>(Sl(e,t)||Ol(e,t))&&!Tl(e)&&!Je(e)],["D\
igits, wheel","choose a weapon",Ol],["Hold click","charge, release to fire",e=>Tl(e)&&!Je(e)],["F","second weapon",({units:e})=>e.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",Sl],["Right click","order: move or attack",(e,t)=>ph(e,t)&&!Je(e)],["X","order: stop",hs],["Z","order: as you were",hs],["S\
hift drag","select units",hs],["C","drive another unit",hs],["Digits","build",e=>e.builder.offers.length>0&&!Je(e)],["Click","place",Je],["Wheel","turn it",Je],
["Esc","put it back",Je],["V","change vehicle",(e,{kinds:t})=>t.some(({traits:o})=>(o.spawner?.units.length??0)>1)],["G","beacon",(e,{kinds:t})=>t.some(({traits:o})=>o.
beacon)]];function Cl(e,t){let{abilities:o}=t;return[...gh.filter(([r,,s])=>!o.has(`Key${r}`)&&(!s||s(t,e))).map(([r,s])=>[r,s]),...o.tips]}var El=()=>({name:f("span","caption"),value:f("b",""),bar:f("div","bar")}),us=class{constructor(t,o){this.view=t;this.sounds=o;t.on("event",({name:n,values:{slot:r=0}})=>{
let s={empty:"#f2604a",cooling:"#ffffff"}[n];s&&this.#e[r]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${s}`,"none"]},300)})}view;sounds;element=f("div","vitals pan\
el");#t=El();#e=[];#o;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#o&&this.#n(t),S(this.#t.value,String(t.entity.get(
"health.points"))),tt(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:o,name:n,value:r,bar:s}of this.#e){let{ammo:i,state:a,
progress:c}=$r(this.view,t.entity,o),{magazine:l,burst:d}=o.weapon,m=a==="reloading"||a==="charging";s.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),s.dataset.state=a,S(n,m?a:`${q(o.name)}${o.trigger==="alt_fire"?" (F)":""}`),S(r,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),tt(s,m?c:i/l)}}}#n(t){this.#o=
t,this.#e=t.guns.map(({mount:o})=>({...El(),mount:o})),S(this.#t.name,q(t.entity.kind.name));for(let{mount:o,value:n,bar:r}of this.#e)n.className="ammo",r.style.
setProperty("--rounds",String(Math.ceil(o.weapon.magazine/o.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:o,value:n,bar:r})=>[
o,n,r]))}};var ps=class{constructor({battle:t,view:o,panels:n},r,s){this.stage=r;this.garage=new ls(t,o),this.help=new Me(()=>Cl(t,r)),this.arsenal=new Po(t,o),this.#t=new So(
t,o),this.#e=new as(t,o,r.abilities),this.#o=new us(o,s),this.#n=new ms(r.orders),this.#r=new ds(t,r.builder);let i=[this.#t.element,this.#e.element,this.#n.element,
this.#s],a=f("div","corner",...i,this.#o.element);ie(t)&&n.append(this.help.element,a,this.arsenal.element,this.#r.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#o;#n;#r;#s=f(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#o.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#n.update(),this.#r.update(!this.garage.shown);let{chosen:o}=this.garage;this.#s.hidden=!t||!o||[t,...this.stage.orders.own].some(
({entity:n})=>n.kind.name===o),S(this.#s,`Next: ${q(o??"")}`)}};var Pi={drawBackdrop:Zc,portraitOf:Co,factsOf:is,measuresOf:ss,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(e){let t=new Nr(e.sound),o=new rs(e,t),n=new ps(e,o,t);return{bindings:tl(
e,o,n),frame(r){o.update(r),o.draw(r),n.update()}}}};var yh=new Map([["tanks",Pi],["goblins",vc],["cards",Ua]]),fe=(e="")=>yh.get(e)??Pi;var ql=860,bh=170,vh=matchMedia("(prefers-reduced-motion: reduce)"),gs=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;#t=0;#e={
x:0,y:0};fit(){let[t,o]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*o)))),[r,s]=[Math.
ceil(t*n),Math.ceil(o*n)];(r!==this.canvas.width||s!==this.canvas.height)&&Object.assign(this.canvas,{width:r,height:s}),this.scale=Math.max(.5,Math.round(Math.
sqrt(r*s)/ql*this.zoom*32)/32)}get bounds(){let[t,o]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-o,bottom:this.y+o}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,o,n,r,s){let{left:i,top:a}=this.bounds,c=(l,d,m)=>{let h=Math.min(m/2,this[l]-d-bh);return T(t[l]+(o[l]-this[l])*n,h,m-h)};this.#o({x:c("x",i,r.width),
y:c("y",a,r.height)},s)}#o(t,o){let n=B(this,t)>ql?1:kt(7,o);this.x=Z(this.x,t.x,n),this.y=Z(this.y,t.y,n),this.#t*=1-kt(9,o),this.#e={x:N(-1,1)*this.#t,y:N(-1,
1)*this.#t}}shake(t){vh.matches||(this.#t=T(t,this.#t,6))}shows(t,o=0){let{left:n,right:r,top:s,bottom:i}=this.bounds;return t.x>n-o&&t.x<r+o&&t.y>s-o&&t.y<i+o}toMap(t){
let{left:o,right:n,top:r,bottom:s}=this.bounds;return{x:Z(o,n,t.x/innerWidth),y:Z(r,s,t.y/innerHeight)}}frame(t){let{x:o,y:n}=this.origin;t.setTransform(this.scale,
0,0,this.scale,o,n)}};var xn=new gs(v("field")),Al;function kn(e=Al){if(Al=e,v("title").hidden&&v("hub").hidden)return;let t=fe(e?.name??ga());xn.zoom=t.zoom??1,t.drawBackdrop(xn,e?.
kinds??{})}addEventListener("resize",()=>kn());var wh=100,Ao=class{constructor(t,o){this.client=t;this.list=o;o.replaceChildren()}client;list;hear({channel:t,from:o,text:n}){let r=o.id===this.client.welcome?.
player.id,s=t==="team"?f("span","caption","Team "):"";this.#t(f("li",`${t}${r?" own":""}`,s,Pt(o)," ",f("bdi","",n)))}async say(t,o){let n=o.value.trim();o.value=
"";try{if([...n].length>No.chat)throw new Error(`a line may have at most ${No.chat} characters`);n&&await this.client.request("say",{channel:t,text:n})}catch(r){
o.value||=n,this.#t(f("li","refusal",_t(r)))}}#t(t){let{list:o}=this,n=o.scrollHeight-o.scrollTop-o.clientHeight<30;o.append(t),o.childElementCount>wh&&o.firstElementChild?.
remove(),n&&(o.scrollTop=o.scrollHeight)}};var Mn=v("question");for(let e of["keydown","mousedown","contextmenu"])Mn.addEventListener(e,t=>t.stopPropagation());var zo=()=>Mn.close();function Ti(e,...t){Mn.
replaceChildren(f("h3","",e),...t),Mn.open||Mn.showModal()}function Bo(e,t,o,n){let r=()=>{zo(),n()},s=[H("secondary",zo,"Cancel"),H("secondary danger",r,o)];Ti(
e,f("p","",t),f("div","actions",...s))}var Mt=(e,t="")=>f("header","heading",f("h3","",e),f("p","faint",t));function ys(e,t,o=""){return Object.assign(t,{disabled:e,title:e?o:""})}function Qe(e){let t=f(
"div","stack"),o=async()=>{t.replaceChildren(f("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await e())}catch(n){t.replaceChildren(f("p","refus\
al",_t(n)),H("small",o,"Try again"))}};return o(),t}var Pn=class{constructor(t){this.titles=t;let o=f("thead","",this.#e("th","",t.map(n=>n.replace(/^#/,""))));
this.element=f("div","panel list",f("table","",o,this.#t))}titles;element;#t=f("tbody","");add(t,o=""){this.#t.append(this.#e("td",o,t))}#e(t,o,n){let r=s=>this.
titles[s]?.startsWith("#")?"number":"";return f("tr",o,...n.map((s,i)=>f(t,r(i),s)))}};function bs(e,t,o){return Qe(async()=>{let n=new Pn(e),r,s=async()=>{let a;
do({rows:a,next:r}=await o(r));while(a.length===0&&r);for(let c of a)n.add(c);return i.hidden=!r,a.length},i=rt("small",s,"Show older");return await s()>0?[n.element,
i]:[f("p","faint",t)]})}var Si={name:"account",title:"Account",open:e=>[Qe(async()=>{let t=await Ko(location.href);return[e.live("stack",()=>[...xh(e,t),kh(e),Mh(e)])]})]},vs=(e,t,...o)=>f(
"section","panel box",Mt(e,t),...o);function xh({client:e,profile:t},o){let n=i=>t.methods?.includes(i),r=o.filter(({name:i,start:a})=>a&&!n(i)).map(i=>rt("seco\
ndary provider",()=>Yn(i,"link"),`Continue with ${i.title}`));if(!n("password")&&o.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await e.
request("link",{method:"password",name:a,password:c}),Gt("You can now sign in with this name and password.")};r.unshift(Ht({id:"link",label:"Register"},i,no(t.name),
Yo("Password")))}let s=[];if(r.length>0&&t.guest?s.push(vs("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...r)):r.length>0&&s.push(vs("Add a way to sign in","",...r)),n("password")){let i=async({old:c="",password:l=""})=>{await e.request("change_password",{
old:c,new:l}),Gt("Your password is changed.")},a=[Wn("Present password","old"),Yo("New password")];s.push(vs("Password","Changing it signs out your other device\
s.",Ht({id:"change-password",label:"Change"},i,...a)))}return s}function kh({client:e,profile:t}){let o=async({name:r=""})=>Gt(`You are now ${(await e.request("\
rename",{name:r})).name}.`),n=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return vs("Name",n,Ht({id:"\
rename",label:"Rename"},o,no(t.name)))}function Mh({client:e,profile:t,host:o}){let n="A guest cannot sign in again. Everything that this one owns will be lost.",
r=()=>t.guest?Bo("Give up this guest?",n,"Sign out",()=>o.signOut()):o.signOut(),s=async()=>{await e.request("sign_out_everywhere"),Gt("Your other devices are s\
igned out.")},i=Object.assign(H("secondary",r,"Sign out"),{id:"sign-out"});return f("div","actions",i,t.guest?"":rt("secondary",s,"Sign out other devices"))}var Tn=new X("wish"),Sn=new X("awaits-seat");async function $e(e,t){Tn.value=t,t.way==="queue"?await e.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await e.request("attempt",{game:t.game,quest:t.quest}):(Sn.value=!0,Et("joining"),e.play(t.game,t.mode,t))}var zl={name:"arena",title:"Arena",suits:({quests:e})=>!!e?.length,open:e=>[e.live("stack",()=>Ph(e))]},Oi=({career:e},t)=>(e.quests?.[t]?.completed??0)>0;function Ph(e){
let t=e.economy.quests??[],o=t.filter(({name:r})=>Oi(e,r)).length,n=f("div","bar progress");return tt(n,o/t.length),[Mt("Arena",`Set battles against bots. You h\
ave completed ${o} of ${t.length}.`),n,f("div","wares",...t.map(r=>Th(e,r)))]}function Th(e,t){let o=e.career.quests?.[t.name],n=(t.needs??[]).filter(d=>!Oi(e,d)).
map(d=>`\u201C${e.questTitle(d)}\u201D`),r=Oi(e,t.name),s=[...t.win?[f("li","","Win the battle")]:[],...(t.goals??[]).map(d=>Sh(d,o))],i=!r&&t.item?` and ${e.item(
t.item)?.title??q(t.item)}`:"",a=()=>$e(e.client,{way:"attempt",game:e.game.name,quest:t.name}),c=r?f("span","tag gain","Completed"):o?f("span","tag",jt(o.attempts,
"attempt")):"",l=f("article",`panel ware quest${n.length>0?" locked":""}`,f("header","",f("div","",f("b","",t.title),f("p","caption",e.modeTitle(t.mode))),c),f(
"div","stack tight",f("p","faint",t.story),f("ul","",...s)),f("footer","",f("span","",bt(r?t.repeat:t.reward),i),n.length>0?f("span","faint",`After ${n.join(" a\
nd ")}`):rt("small bright",a,r?"Again":"Start")));return l.dataset.quest=t.name,l}function Sh({statistic:e,at_least:t,at_most:o},n){let r=[t?`at least ${t}`:"",
o===void 0?"":`at most ${o}`],s=n?.last?.[e],i=s!==void 0&&s>=(t??0)&&s<=(o??s),a=s===void 0?"":f("span",i?"gain":"loss",` \xB7 last time ${s}`);return f("li","",
`${q(e)}: ${r.filter(Boolean).join(", ")}`,a)}var On=(e,t,o)=>f("div","",f("span","caption",e),f("b","",t),f("span","faint",o)),Cn=e=>f("span",e<0?"loss":"gain",da(e));function Bl(e){let{amount:t,earnings:o=[],
balance:n,quest:r,item:s}=e,i=o.map(c=>`${q(c.for)} ${c.amount}`).join(" \xB7 "),a=[On("Earned",bt(t),i),On("Balance",bt(n),"")];return e.rated&&a.push(On("New \
rating",String(e.rating),Cn(e.rating_change??0))),r&&a.push(On("Quest",e.completed?"Completed":"Not completed",q(r))),s&&a.push(On("Prize",q(s),"")),a}var Rl={name:"bank",title:"Bank",suits:({daily_grant:e,rewards:t,items:o,quests:n})=>!!(e||t?.length||o?.length||n?.length),open:e=>[...e.economy.daily_grant>0?
[Mt("Bank"),Oh(e)]:[],Mt("Ledger","Everything that has changed your balance."),e.live("",()=>[Ch(e)])]};function Oh(e){let{client:t,game:o,economy:n,signal:r}=e,
s=Object.assign(rt("primary",()=>t.request("bank",{game:o.name}),"Claim"),{id:"claim"}),i=f("span","faint"),a=()=>{let d=e.career.next_grant-Date.now()/1e3;s.hidden=
d>0,S(i,d>0?`Claimed. The next is due in ${ye(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,r);let c=setInterval(a,1e3);r.addEventListener("abort",()=>clearInterval(
c));let l=f("div","",f("span","caption","Daily grant"),f("b","",bt(n.daily_grant)),i);return f("div","panel figures grant",l,s)}function Ch(e){return bs(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:o,next:n}=await e.client.request("ledger",{before:t});return{rows:(o??[]).map(s=>[Hn(s.time),Eh(
e,s),Cn(s.amount),bt(s.balance)]),next:n}})}function Eh(e,{kind:t,detail:o=""}){if(t==="bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!==
"upgrade")return o?`${q(t)}: ${o}`:q(t);let[n,r=""]=o.split("/"),s=n===e.game.name&&e.item(r)?.title||q(r);return`${t==="buy"?"Bought":"Upgraded"}: ${s}`}var Ll=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0});function En(e,t,{about:o,next:n,controls:r}){let s=m=>e.skin.measuresOf(m,e.kinds),i=e.items.map(
({levels:m})=>s(m.at(-1)?.kind??"")),a=n?s(n):{},c=Object.entries(s(e.kindOf(t))).flatMap(([m,h])=>{let u=f("div","bar");tt(u,h/Math.max(1,h,...i.map(A=>A[m]??0)));
let[g,w]=[Ll(h),Ll(a[m]??h)];return[f("span","caption",m),u,f("span","",g,f("span","gain",g===w?"":` \u2192 ${w}`))]}),l=f("header","",e.portraitOf(t),f("div","",
f("b","",t.title),o)),d=f("article","panel ware",l,f("div","measures",...c),f("footer","",...r));return d.dataset.item=t.name,d}var qn=e=>e.sumUpDeck?"deck":"loadout",Ci=(e,t)=>e.filter(o=>o===t).length;function $l(e,t,{max:o,copies:n},r="loadout"){return Ci(e,t)>=n?n===1?`It is in your ${r}`:
`At most ${n} of a kind`:e.length>=o?`Your ${r} is full`:void 0}var Ei=(e,t)=>e.filter((o,n)=>n!==t),Fl=(e,t)=>[...e.slice(t,t+1),...Ei(e,t)];function ws(e,t,o,n){let r={game:e.game.name,item:o.name,key:Wo()},s=t==="buy"?"Buy ":"Upgrade ",i=rt(`small bright ${t}`,()=>e.client.request(t,r),s,bt(n)),a=n-
e.profile.balance;return ys(a>0,i,`You need ${a} more`)}var Il={name:"headquarters",title:"Headquarters",suits:({items:e})=>!!e?.length,open:e=>[new qi(e).element]},qi=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#n())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#o(t){let{client:o,game:n,economy:r}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#n()),!(t.length<r.loadout.min))try{await o.request("equip",{game:n.name,loadout:t})}catch(s){Rt(s),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#n())}}#n(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:o,
max:n}=t.economy.loadout,{length:r}=this.#e,s=qn(t.skin),i=this.#e.flatMap(m=>t.item(m)??[]).map(m=>t.kindOf(m)),a=t.items.filter(m=>t.levelOf(m)>0),c=["You tak\
e these into battle.",t.skin.sumUpDeck?.(i,t.kinds),r>=n&&a.length>r&&"Remove one to make room for another.",this.#t&&"Saving\u2026"],l=r<o?f("span","loss",`Add\
 ${o-r} more. Until then you keep the ${s} that you had.`):c.filter(Boolean).join(" "),d=Array.from({length:n},(m,h)=>this.#r(h));return[Mt(`${q(s)} \xB7 ${r} o\
f ${n}`,l),Object.assign(f("div","cards slots",...d),{id:"loadout"}),Mt("What you own",`An upgrade counts in every battle that takes ${s}s.`),f("div","wares",...a.
map(m=>this.#s(m)))]}#r(t){let o=this.#e,n=this.visit.item(o[t]);if(!n)return f("div","card vacant");let r=H("small remove",()=>this.#o(Ei(o,t)),"\xD7");Object.
assign(r,{title:"Remove",ariaLabel:`Remove ${n.title}`});let s=this.visit.skin.sumUpDeck?"":t===0?f("span","tag","First"):H("small lead",()=>this.#o(Fl(o,t)),"P\
ut first"),i=f("div","card still",this.visit.portraitOf(n),n.title,s,r);return i.dataset.item=n.name,i}#s(t){let{visit:o}=this,[n,r,s]=[this.#e,o.economy.loadout,
o.levelOf(t)],i=t.levels[s],a=Ci(n,t.name),c=r.copies>1?`Add \xB7 ${a} of ${r.copies}`:a?"Equipped":"Equip",l=$l(n,t.name,r,qn(o.skin)),d=ys(!!l,H("small equip",
()=>this.#o([...n,t.name]),c),l),m=i?ws(o,"upgrade",t,i.price):f("span","faint",s>1?"Top level":""),h=t.levels.length>1?f("p","caption",`Level ${s} of ${t.levels.
length}`):"",u=f("div","",h,f("p","faint",t.description));return En(o,t,{about:u,next:i?.kind,controls:[d,m]})}};var qh=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Ah={win:"gain",loss:"loss",forfeit:"loss"},jl={name:"history",title:"History",open(e){
let{wins:t,draws:o,losses:n}=e.career;return[Mt("Match history",`Rated battles: ${t} won, ${o} drawn, ${n} lost.`),bs(qh,"You have finished no battle yet.",async r=>{
let{battles:s,next:i}=await e.client.request("history",{game:e.game.name,before:r});return{rows:(s??[]).map(a=>zh(e,a)),next:i}})]}};function zh(e,t){let{quest:o,
opponents:n=[],outcome:r}=t,s=n.flatMap((a,c)=>[c>0?", ":"",Pt(a)]),i=Object.entries(t.statistics??{}).map(([a,c])=>`${q(a)} ${c}`);return[Hn(t.time),o?e.questTitle(
o):e.modeTitle(t.mode),s.length>0?f("span","",...s):f("span","faint","Bots"),Object.assign(f("span",Ah[r]??"",q(r)),{title:i.join(" \xB7 ")}),re(t.seconds),bt(t.
amount),t.rated?f("span","",`${t.rating} `,Cn(t.rating_change??0)):""]}var _l={name:"leaderboard",title:"Leaderboard",suits:(e,{modes:t})=>t?.some(({ranked:o})=>o)??!1,open:({client:e,game:t,profile:o})=>[Qe(async()=>{let n=await e.
request("leaderboard",{game:t.name,limit:100}),r=n.leaders??[];n.own&&r.every(({id:a})=>a!==o.id)&&r.push(n.own);let s=new Pn(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of r){let c=[a.rating,a.wins,a.draws,a.losses].map(String);s.add([String(a.place),Pt(a),...c],a.id===o.id?"own":"")}let i=n.own?`Yo\
u are number ${n.own.place} of ${jt(n.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[Mt("Leaderboard",i),r.length>0?s.
element:f("p","faint","Nobody has one yet.")]})]};var Bh=e=>Number.parseInt(e,10)*(e.endsWith("m")?60:1);function Hl(e,t,o){let{name:n,type:r,choices:s,min:i=0,max:a=0}=e,c=f("b",""),l=document.createElement(s?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(s??[]).map(m=>new Option(q(m),m))),l.value=s?.includes(t)?t:e.default;else{let m=r==="time"?Bh(
t):Number(t),h=r==="time"&&(m-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:m})}l.name=n;let d=()=>{o(r==="time"?`${l.value}s`:l.value),
s||S(c,r==="time"?re(Number(l.value)):l.value)};return l.oninput=d,d(),f("label","",f("span","caption",e.title),c,l)}function Nl(e,t){let o=new X(`choice:${e.game.name}:${t.name}`),n=f("div","stack"),r=a=>{let c=o.value,l={},d={game:e.game.name,mode:a.name,parameters:l},m=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(w=>{let A=c?.mode===a.name?c.parameters?.[w.name]:void 0;return Hl(w,A??w.default,F=>{l[w.name]=F,o.value=d})}),
h=w=>{d.vehicle=w,o.value=d},g=t.sets.includes("vehicle")&&a.kit!=="only"?Rh(e,a,c?.vehicle,h):a.kit?[Lh(e)]:[];o.value=d,Wl(s,w=>w.mode===a.name),n.replaceChildren(
f("div","parameters",...m),...g,...t.finish(a,d))},s=t.modes.map(a=>{let c=e.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=H("card",()=>r(a),f("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=t.modes.find(({name:a})=>a===o.value?.mode)??t.modes[0];return i&&r(i),[f("div","cards modes",...s),n]}function Wl(e,t){for(let o of e)
o.ariaPressed=String(t(o.dataset))}function Rh(e,t,o,n){let r=t.vehicles??[],s=h=>t.kit?e.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=s(h))=>u?e.kindOf(
u):h,a=f("div",""),c=h=>{n(h),Wl(l,u=>u.kind===h),a.replaceChildren(e.skin.factsOf(i(h),r.map(u=>i(u)),e.kinds))},l=r.map(h=>{let u=H("card",()=>c(h),e.skin.portraitOf(
i(h),e.kinds),q(h));return u.dataset.kind=h,u}),d=t.kit?e.item(e.career.loadout?.[0])?.levels[0]?.kind:o,m=r.find(h=>h===d)??r[0];return m&&c(m),r.length<2?[]:[
f("div","cards vehicles",...l),a]}function Lh(e){let t=(e.career.loadout??[]).flatMap(s=>e.item(s)??[]),o=t.map(s=>f("div","card still",e.portraitOf(s),s.title)),
n=H("small",()=>e.host.go("headquarters"),"Change"),r=f("div","stack tight",f("span","caption",`Your ${qn(e.skin)}`),f("div","cards slots",...o,n));return r.hidden=
t.length===0,r}var Ai=new X("link");function zi(e){let t=new URLSearchParams(e.split("#")[1]),o=t.get("team");return{code:t.get("join")??e.trim(),team:o?Number(o):void 0}}function Gl(){
location.hash.startsWith("#join=")&&(Ai.value=zi(location.hash),history.replaceState(null,"",location.pathname+location.search))}Gl();addEventListener("hashchan\
ge",Gl);function Dl(e,t){let o=()=>{let[n,{standing:r}]=[Ai.value,e];!n||!r||(Ai.value=void 0,r.code?.toLowerCase()!==n.code.toLowerCase()&&e.request("enter",n).
catch(Rt))};e.on("standing",o),addEventListener("hashchange",o,{signal:t})}function xs(e,t){let o=`${location.origin}${location.pathname}${location.search}#join\
=${e}`,n=[Vl("Into the smallest team",o)];t&&t.scene.teams>1&&n.push(Vl("Into your team",`${o}&team=${t.team}`));let r=f("p","","Whoever opens a link takes a se\
at. The battle's code is ",f("b","",e),".");Ti("Invite to this battle",r,...n,f("div","actions",H("secondary",zo,"Done")))}function Vl(e,t){let o=se({value:t,readOnly:!0,
onfocus:()=>o.select()}),n=rt("secondary",()=>navigator.clipboard.writeText(t).then(()=>n.replaceChildren("Copied")),"Copy");return n.hidden=!isSecureContext,f(
"div","form",f("label","field",f("span","caption",e),o),n)}var Ul=new X("way"),Yl={name:"play",title:"Play",open(e){let t=f("div","stack"),o=n=>{Ul.value=n.name,t.replaceChildren(...Nl(e,n))};return[oo($h(e).filter(({modes:n})=>n.
length>0),Ul.value,o),t]}};function $h(e){let{client:t,game:o}=e,n=o.modes??[],r=n.filter(a=>a.absence?.lapse_days),s=n.filter(a=>!r.includes(a)),i=s.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[ks("Play",()=>$e(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...Kl(e,a))]},{name:"ranked",title:"Ranked",modes:s.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?jt(
a,"player"):`${jt(c,"team")} of ${a/c}`,finish:a=>[ks("Find a match",()=>$e(t,{way:"queue",game:o.name,mode:a.name}),`You wait at least ${ye((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...Kl(e,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:o.name,mode:c,parameters:l});t.battle||await t.next("battle"),xs(h,t.battle)},m=se({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[ks("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),Ht({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",zi(h)),m)]}},...r.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[ks("Enter",()=>$e(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${jt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function ks(e,t,...o){return f("div","start",Object.assign(rt("primary",t,e),{id:"play"}),f("p","faint",...o))}function Kl({economy:e},{name:t}){let o=e.
rewards?.find(({mode:n})=>n===t);return o?["A win pays ",bt(o.win),o.bonuses?.length?" and bonuses.":"."]:[]}var Jl={name:"shop",title:"Shop",suits:({items:e})=>e?.some(({price:t})=>t>0)??!1,open:e=>[Mt("Shop","What you buy is yours to equip and upgrade at headquarters\
."),e.live("wares",()=>e.items.filter(({starter:t})=>!t).map(t=>Fh(e,t)))]};function Fh(e,t){let o=e.economy.quests?.find(s=>s.item===t.name),n=f("p","faint",t.
description);if(e.levelOf(t)>0){let s=H("small",()=>e.host.go("headquarters"),"Equip");return En(e,t,{about:n,controls:[f("span","gain","Owned"),s]})}let r=f("s\
pan","faint",o?`Prize of \u201C${o.title}\u201D`:t.price?"":"Not for sale");return En(e,t,{about:n,controls:[r,t.price?ws(e,"buy",t,t.price):""]})}var Ih=3e3,jh={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function Xl(e,t,o){let n=new Ri(e,t),r=setInterval(()=>n.refresh(),Ih);o.addEventListener(
"abort",()=>clearInterval(r))}var Ri=class{constructor(t,o){this.client=t;this.game=o;t.on("friends",s=>this.#r(s)),t.on("standing",()=>{this.#s(),this.refresh()});
let n=se({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),r=async({name:s=""})=>this.#r(await t.request("befriend",{name:s}));
v("befriend").replaceChildren(Ht({id:"add-friend",label:"Add",look:"small"},r,n)),v("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#o="";#n=!1;async refresh(){if(!(this.#n||v("hub").hidden||document.hidden)){this.#n=!0;try{this.#t=await this.client.request("online"),this.#r(
await this.client.request("friends"))}catch{}this.#n=!1}}#r(t){this.#e=t,this.#s()}#s(){let[t,o,n]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],r=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),s=(this.#t.players??[]).filter(({id:d})=>!r.has(d)).sort(Ql);t.sort(Ql);let i=JSON.stringify([t,o,n,s,this.#t.
count,this.client.standing?.state]);if(i===this.#o)return;this.#o=i;let a=new Set([...o,...n].map(({id:d})=>d)),c=(d,m)=>m.length>0?[f("li","caption",d),...m]:[],
l=s.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));v("people").replaceChildren(...c("Friend requests",n.map(d=>Bi(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#i(d,this.#c(d))),...o.map(d=>Bi(d,"",f("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),f("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[f("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(t,o){
let{client:n,game:r}=this,s=()=>n.request("invite",{player:t.id,game:r()?.name}),a=t.state==="free"&&n.standing?.state==="free"&&r()?.modes?.some(c=>c.ranked)?rt(
"small bright invite",s,"Invite"):f("span","faint",jh[t.state]??q(t.state));return Bi(t,t.state,a,o)}#a(t,{id:o},n){return rt(`small ${t}`,async()=>this.#r(await this.
client.request(t,{player:o})),n)}#c({id:t,name:o}){let n=()=>this.client.request("unfriend",{player:t}).then(s=>this.#r(s),Rt),r=H("small",()=>Bo("Remove this f\
riend?",o,"Remove",n),"\xD7");return Object.assign(r,{title:"Remove",ariaLabel:"Remove"})}},Ql=(e,t)=>+(e.state==="offline")-+(t.state==="offline")||e.name.localeCompare(
t.name)||e.id.localeCompare(t.id);function Bi(e,t,...o){let n=f("li","person",Pt(e),...o);return Object.assign(n.dataset,{player:e.id,state:t}),n}var _h={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Ms=class{constructor(t,o,n,r,s,i){this.client=t;this.game=o;this.economy=n;
this.host=r;this.signal=s;this.profile=i;this.skin=fe(o.name),this.kinds={...o.kinds,...n.kinds},this.items=n.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
s)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??_h}live(t,o){let n=f("div",t,...o()),r=JSON.
stringify(this.profile),s=()=>{r!==JSON.stringify(this.profile)&&n.replaceChildren(...o()),r=JSON.stringify(this.profile)};return this.client.on("profile",s,this.
signal),n}item(t){return this.items.find(o=>o.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(o=>o.name===t)?.title??q(t)}questTitle(t){
return this.economy.quests?.find(o=>o.name===t)?.title??q(t)}};var Hh=[Yl,zl,Il,Jl,Rl,_l,jl,Si],Zl=new X("page"),Ps=class{constructor(t,o,n){this.client=t;this.signOut=o;t.on("profile",()=>this.#s()),t.on("games",()=>!v("hu\
b").hidden&&this.show()),t.on("battle",({scene:s})=>{Qn(s.game,this.#o),this.#r()}),n.addEventListener("abort",()=>this.#r()),Xl(t,()=>this.#n,n);let r=new Ao(t,
v("lobby-lines"));t.on("chat",s=>s.channel==="lobby"&&r.hear(s)),v("lobby-say").onsubmit=s=>{s.preventDefault(),r.say("lobby",v("lobby-line"))},v("player").onclick=
()=>this.go(Si.name)}client;signOut;#t=new AbortController;#e=0;show(){let t=this.#n;t&&Qn(t.name,this.#o),this.#r(),Et("hub"),kn(t),this.#s(),this.#i(),v("page\
s").replaceChildren(),v("lobby-lines").scrollTop=v("lobby-lines").scrollHeight;let o=this.#e,n=async()=>{if(!t)throw new Error("this server lists no game");let r=await this.
client.request("catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),o===this.#e&&this.#a(t,r),[]};v("page").replaceChildren(Qe(
n))}go(t){v("pages").querySelector(`[data-tab=${t}]`)?.click()}get#o(){return this.client.welcome?.games??[]}get#n(){return ya(this.#o)}#r(){this.#e++,this.#t.abort()}#s(){
let{profile:t,welcome:o}=this.client,n=t??o?.player;v("player").replaceChildren(n?Pt(n):"",t?.guest?f("span","tag","Guest"):""),v("balance").replaceChildren(t?bt(
t.balance):""),v("rating").parentElement?.toggleAttribute("hidden",!this.#n?.modes?.some(({ranked:r})=>r)),S(v("rating"),String(t?.careers?.[this.#n?.name??""]?.
rating??""))}#i(){let t=n=>{n!==this.#n?.name&&(Qn(n,this.#o),this.show(),v("games").querySelector("[aria-pressed=true]")?.focus())},o=this.#o.map(({name:n,title:r})=>{
let s=H("",()=>t(n),r);return s.dataset.game=n,s.ariaPressed=String(n===this.#n?.name),s});v("games").replaceChildren(...o),v("games").hidden=o.length<2}#a(t,o){
let n=s=>{let{client:i}=this;i.profile&&(Zl.value=v("page").dataset.page=s.name,this.#t.abort(),this.#t=new AbortController,v("page").replaceChildren(...s.open(
new Ms(i,t,o,this,this.#t.signal,i.profile))),v("page").scrollTop=0)},r=Hh.filter(s=>s.suits?.(o,t)??!0);v("pages").replaceChildren(oo(r,Zl.value,n))}};var Fe=new ir,td=new X("muted");function Li(e){Fe.muted=td.value=e,S(v("mute"),e?"Sound off":"Sound on")}Li(td.value??!1);v("mute").onclick=()=>Li(!Fe.muted);addEventListener(
"keydown",e=>{!v("hud").hidden&&e.key.toLowerCase()==="m"&&!e.repeat&&Li(!Fe.muted)});for(let e of["pointerdown","keydown"])addEventListener(e,()=>Fe.unlock());var Nh={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},$i=new X("queued-at");function ed(e,t){let o=v("standing"),n=f("b","waited"),r=()=>S(
n,re(Math.floor((Date.now()-($i.value??Date.now()))/1e3))),s=setInterval(r,500);e.on("standing",i=>{let{state:a,cause:c}=i;$i.value=a==="queued"?$i.value??Date.
now():void 0,r(),c&&!o.hidden&&Gt(Nh[c]??q(c)),a==="invited"&&Fe.chime(660,880),o.dataset.state=a,o.replaceChildren(...Wh(e,i,n)),o.hidden=!o.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(s),o.hidden=!0})}function Wh(e,{state:t,other:o,...n},r){let s=e.welcome?.games??[],i=s.find(({name:h})=>h===n.game),
a=i?.modes?.find(({name:h})=>h===n.mode),c=a?.title??q(n.mode??""),l=i&&s.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>f("div","",f("span","caption",l),f("p","",
...h)),m=h=>rt("secondary cancel",()=>e.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${ye(a.ranked.bots_after_ms/1e3)}.`:"";return[
r,d("Looking for players of your rating. ",f("span","faint",h)),m("Cancel")]}if(o&&t==="inviting")return[d("Waiting for ",Pt(o)," to answer\u2026"),m("Withdraw")];
if(o&&t==="invited"){let h=rt("primary accept",()=>e.request("accept",{player:o.id}),"Accept");return[d(Pt(o)," invites you to a battle."),f("div","actions",m("\
Decline"),h)]}return[]}var Ts=["kills","deaths","damage"],od="record.";function Ro(e){let t=[],o=[];for(let n of e.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let r=[...n.kind.slots.keys()].filter(s=>s.startsWith(od));r.length!==0&&(o[n.seat]=Object.fromEntries(r.map(s=>[s.slice(od.length),n.get(s)])))}return{
scores:t,seats:o}}var An=(e,t)=>1+(e??[]).filter(o=>o>(e?.[t]??0)).length,Fi=(e,t,o)=>f("tr",t,...o.map(n=>f(e,"",n)));function Ss(e,{scores:t,seats:o,titles:n=[]}){
let r=Vh(o),s=(m,h="")=>o?.[m]?.[h]??0,i=e.scene.parameters?.bots!=="off"&&!e.scene.absence?.lapse_days,a=Array.from({length:e.scene.seats},(m,h)=>h).filter(m=>i||
e.roster.has(m)||s(m,"deaths")>0).sort((m,h)=>s(h,r[0])-s(m,r[0])),c=m=>{let h=e.roster.get(m),u=h?.forfeited||s(m,"forfeited")?" (gave up)":h?.away?" (away)":"";
return Lt(e,m)+u},l=[...r.map(q),...n.length>0?["Titles"]:[]],d=(m,...h)=>{let u=n.filter(A=>A.seat===m).map(({title:A,description:F})=>Object.assign(f("span","\
tag",A),{title:F??""})),g=r.map(A=>String(s(m,A))),w=m===e.seat?"own":e.roster.has(m)?"":"bot";return Fi("td",w,[...h,...g,...n.length>0?[f("div","titles",...u)]:
[]])};if(ae(e.scene)){let m=u=>t?.[u]??0,h=a.sort((u,g)=>m(g)-m(u)).map(u=>{let g=Vt(f("b","place",String(An(t,u))),io(e,u));return d(u,f("span","",g,c(u)),f("b",
"",String(m(u))))});return[f("table","everyone",Fi("th","",["Player","Score",...l]),...h)]}return Ne(e).map(m=>{let h=a.filter(w=>e.teamOf(w)===m).map(w=>d(w,c(
w))),u=f("caption","",Ut(e,m),f("b","",String(t?.[m]??0))),g=f("table","",u,Fi("th","",["Player",...l]),...h);return Vt(g,mt(e,m))})}function Vh(e){let t=new Set(
e?.flatMap(n=>Object.keys(n??{})));t.delete("forfeited");let o=n=>Ts.includes(n)?Ts.indexOf(n):Ts.length;return[...t].filter(n=>Ts.includes(n)||e?.some(r=>r?.[n])).
sort((n,r)=>o(n)-o(r))}function nd(e,{titles:t=[]}){return t.filter(({seat:o})=>o===e.seat).map(({title:o,description:n=""})=>f("div","panel",f("b","",o),n))}var Gh=12,Os=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;let r=Array.from({length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),s=ae(t.
scene)?Ne(t).slice(0,2):[...Ne(t),...r];this.#t=s.map(c=>({team:c,name:f("span","caption",Ut(t,c)),value:f("b",""),bar:f("div","bar")}));let[i="",...a]=this.#t.
map(({team:c,name:l,value:d,bar:m})=>Vt(f("div","score",l,d,m),mt(t,c)));v("scores").replaceChildren(i,v("clock"),...a)}battle;view;sound;#t;#e="";#o;#n=[];#r=0;#s=Number.
NEGATIVE_INFINITY;update(){let{view:t}=this,[[o],[n]]=[t.having("match.ends_at"),t.having("waves.wave")],[r,s]=[o?.get("match.ends_at"),o?.get("match.score_limi\
t")];S(v("time"),r?re(t.secondsUntil(r)):"\u221E"),ae(this.battle.scene)&&this.#i();for(let{team:c,name:l,value:d,bar:m}of this.#t){let h=t.having("score.points").
find(w=>w.team===c)?.get("score.points")??0,u=this.#a(c),g=c>=this.battle.scene.teams;if(m.parentElement?.toggleAttribute("hidden",g&&!n),n&&g)S(l,"Wave"),S(d,`${n.
get("waves.wave")} / ${n.get("waves.total")}`),tt(m,n.get("waves.wave")/n.get("waves.total",1));else if(u!==void 0){let w=St(this.battle)?Ut(this.battle,c):c===
this.battle.team?"Our":"Their";S(l,`${w} base`),S(d,`${Math.ceil(u*100)}%`),tt(m,u)}else S(d,String(h)),tt(m,s?h/s:0)}let i=this.#a(this.battle.team),a=n?"Hold \
the base":i!==void 0?"Destroy their base":s?`First to ${s}`:"";a&&a!==this.#e&&qt(a),this.#e=a,S(v("goal"),n?this.#l(n):i!==void 0?this.#c():a),this.#m(),this.#d(
i??0)}#i(){let{battle:t}=this,{scores:o}=Ro(this.view),n=Ne(t).sort((s,i)=>(o?.[i]??0)-(o?.[s]??0)),r=St(t)?n:[t.team,...n.filter(s=>s!==t.team)];for(let[s,i]of this.#t.
entries())i.team=r[s]??i.team,S(i.name,`${_n(An(o,i.team))} \xB7 ${Ut(t,i.team)}`),i.name.parentElement&&Vt(i.name.parentElement,mt(t,i.team))}#a(t){let o=this.
view.having("garrison.fallen").find(s=>s.team===t),n=o?.kind.traits.garrison?.base??"";if(!o||!this.battle.catalog[n]?.health)return;let r=this.view.having("hea\
lth.points").find(s=>s.team===t&&s.kind.name===n);return o.get("garrison.fallen")?0:r?Ot(r):1}#c(){let t=this.view.having("score.points");return`Points ${Ne(this.
battle).map(n=>t.find(r=>r.team===n)?.get("score.points")).join(" : ")}`}#l(t){let[o,n,r]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return o>
(this.#o??o)&&(qt(o===t.get("waves.total")?"The last wave":`Wave ${o}`),this.sound.chime(392,311,262)),this.#o=o,n||!r?`${n} attacking`:`Next wave in ${re(this.
view.secondsUntil(r))}`}#m(){let t=Jr(this.battle,this.view),o=t.map(({holder:n})=>n);if(!(o.join()===this.#n.join()&&v("outposts").childElementCount===o.length)){
for(let[n,r]of this.#n.entries()){if(r===o[n]||![r,o[n]].includes(this.battle.team))continue;let s=r!==this.battle.team;qt(s?"Outpost taken":"Outpost lost"),this.
sound.chime(...s?[440,660]:[440,330])}this.#n=o,v("outposts").replaceChildren(...t.map(({color:n})=>Vt(f("i",""),n)))}}#d(t){t<this.#r&&-this.view.secondsUntil(
this.#s)>Gh&&(this.#s=this.view.tick,qt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#r=t}};var Dh=5,Uh=7e3,Cs=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;this.#t=new Os(t,o,n),v("feed").replaceChildren(),S(v("fate"),"Get ready"),o.
on("event",r=>this.#n(r))}battle;view;sound;#t;#e="";update(t,o){let{view:n}=this;S(v("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#o(o);let r=n.having(
"controls.driven").some(i=>i.get("controls.driven")),s=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");v("respawn").toggleAttribute("hidden",r||!s),
S(v("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(s??0)))}`)}#o(t){if(v("scoreboard").toggleAttribute("hidden",!t),!t)return;let o=Ro(this.view),n=JSON.
stringify([o,...this.battle.roster]);n!==this.#e&&v("scoreboard").replaceChildren(...Ss(this.battle,o)),this.#e=n}#n({name:t,values:{killer:o=-1,victim:n=-1,reason:r=0,
amount:s=0}}){(t==="hurt"||t==="killed")&&fe(this.battle.scene.game).impersonal||(t==="hurt"&&v("wound").animate({opacity:[Math.min(1,.3+s/120),0]},450),t==="ki\
lled"&&n>=0&&this.#r(o,n),!(t!=="place_refused"&&t!=="order_refused")&&(qt((t==="place_refused"?cl:dl)[r]??"Refused"),this.sound.buzz()))}#r(t,o){let{battle:n}=this,
r=t<0||t===o,s=d=>Vt(f("b","",Lt(n,d)),io(n,d)),{killed:i="destroyed"}=fe(n.scene.game),a=r?[s(o),` was ${i}`]:[s(t),` ${i} `,s(o)],c=f("li",t===n.seat||o===n.seat?
"own":"",...a),l=v("feed");l.append(c),l.childElementCount>Dh&&l.firstElementChild?.remove(),setTimeout(()=>c.remove(),Uh),o===n.seat?S(v("fate"),q(i)+(r?"":` b\
y ${Lt(n,t)}`)):t===n.seat&&(qt(`${Lt(n,o)} ${i}`),this.sound.chime(523,659,784))}};var Kh=.026;function rd(e,t,o,n,r,s){let i=new Uo(t.view),a=v("panels");a.replaceChildren();let c=fe(t.scene.game);n.zoom=c.zoom??1;let l=c.open({battle:t,view:i,
camera:n,sound:r,input:o,panels:a}),d=new Cs(t,i,r);o.bindings=l.bindings;let m=performance.now(),h=0;function u(g){if(s.aborted)return;requestAnimationFrame(u);
let w=T((g-m)/1e3,0,.1);m=g,h=Z(h,w,.02),h>Kh&&(n.pixelBudget=n.canvas.width*n.canvas.height/2,h=0),n.fit(),i.advance(g),l.frame(w);let{left:A,right:F,top:I,bottom:It}=n.
bounds;t.controls.look(n.x,n.y,F-A,It-I),o.aim(),d.update(e.ping,o.held.includes("scoreboard"))}Et("battle"),requestAnimationFrame(u)}function sd(e,t){let o=new Ao(e,v("battle-lines")),[n,r]=[v("battle-say"),v("battle-line")],s="battle",i=l=>{s=l,S(v("battle-channel"),l==="team"?"Team":"All"),
n.hidden=!1,r.focus()},a=()=>{n.hidden=!0,r.blur()};a(),e.on("chat",l=>l.channel!=="lobby"&&o.hear(l),t);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:t}),addEventListener("mousedown",a,{signal:t}),n.onmousedown=l=>l.stopPropagation(),n.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(s==="team"?"battle":"team"))},n.onsubmit=l=>{l.preventDefault(),o.say(s,r),a()}}function id(e,{result:t,reason:o,message:n}){let r=t?.winner??-1,i=t?Yh(e,t):o==="forfeited"?"Surrendered":"Battle stopped";S(v("verdict"),i),v("verdict").dataset.
verdict=i;let a=ae(e.scene)?"wins":`${r<e.scene.teams?"hold":"take"} the field`;S(v("verdict-detail"),n??(r<0?"":`${Ut(e,r)} ${a}`)),v("honours").replaceChildren(
...t?nd(e,t):[]),v("results").replaceChildren(...Ss(e,t??Ro(e.view))),Et("result")}function Yh(e,{winner:t,scores:o}){if(St(e))return t<0?"Draw":"Battle over";if(t===
e.team)return"Victory";let n=An(o,e.team);return ae(e.scene)&&n>1?`${_n(n)} place`:t<0?"Draw":"Defeat"}function he(e,t,...o){S(v("problem"),e),S(v("problem-deta\
il"),t),v("remedies").replaceChildren(...o.map(([n,r],s)=>H(s?"secondary":"primary",()=>r(),n))),Et("problem")}function ad({code:e,reason:t,refusal:o},n,r){if(e===
ne.wrongProtocol)he("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(e===ne.replaced)he("Playing elsewher\
e","Another window or device took over this player.",["Play here",n],["Play as somebody else",r]);else if(e===ne.banned){let s=Ns(o?.message??t,o?.retry_after);
he("This account is banned",s,["Try again",n],["Use another account",r])}else if(e===ne.kicked)he("Removed by an operator",t,["Come back",n]);else if(o)he("Not \
signed in",_t(new yt(o)),["Try again",n]);else{let s=t?`The connection closed: ${t}.`:"The server cannot be reached.";he("Connection lost",s,["Reconnect",n])}}function cd(e,t){let o=()=>{let n=e.battle?.roster.get(e.battle.seat)?.at_stake??!1;v("leave").hidden=n,v("surrender").hidden=!n,v("share").hidden=!e.standing?.
code};o(),e.on("roster",o,t),e.on("standing",o,t),t.addEventListener("abort",zo),v("leave").onclick=()=>e.leave(),v("share").onclick=()=>xs(e.standing?.code??"",
e.battle),v("surrender").onclick=()=>Bo("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>e.surrender())}var Es=new X("battle"),ld=()=>Es.value,qs=class{constructor(t,o,n){this.client=t;this.showHub=o;t.on("battle",r=>this.#r(r)),t.on("ended",r=>this.#i(r)),t.on("r\
efused",r=>this.#a(r)),t.on("reward",r=>this.#c(r)),t.on("standing",({other:r,code:s})=>{(r||s)&&(Tn.value=void 0)}),n.addEventListener("abort",()=>this.#s()),v(
"change").onclick=o,v("again").onclick=()=>this.#n()}client;showHub;#t;#e;#o;begin(){Es.value=void 0,Sn.value?this.#n():this.showHub()}#n(){let t=Tn.value;t?.way!==
"play"&&this.showHub(),t&&$e(this.client,t).catch(Rt)}#r(t){let{client:o}=this;if(t.id!==this.#o&&v("reward").replaceChildren(),Es.value=this.#o=t.id,Sn.value=void 0,
!this.#t){let n=new AbortController;this.#t={input:new hr(o,xn,v("minimap"),n.signal),stop:n},sd(o,n.signal),cd(o,n.signal)}this.#e?.stop.abort(),this.#e={battle:t,
stop:new AbortController},rd(o,t,this.#t.input,xn,Fe,this.#e.stop.signal)}#s(){let t=this.#e?.battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=
this.#t=void 0,t}#i(t){Es.value=void 0;let o=this.#s();if(v("again").hidden=!Tn.value,o&&t.reason!=="left"){id(o,t);return}this.showHub(),t.message&&Gt(He(t.message))}#a({
code:t,message:o}){Sn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?he("No such battle",He(o),["Choose again",this.showHub]):he("No seat",He(o),["Try again",
()=>this.#n()],["Back",this.showHub]))}#c(t){t.battle===this.#o&&v("reward").replaceChildren(...Bl(t))}};var Ii=e=>e.querySelector("meta[name=build]")?.content,As,ji;function _i(e){clearTimeout(ji),As=e===Ii(document)?void 0:e,e===Ii(document)&&sessionStorage.removeItem(
"reloaded"),As&&dd(As)}async function dd(e){let t=await Jh();e===As&&(clearTimeout(ji),t===e&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):ji=setTimeout(()=>dd(e),3e3))}async function Jh(){try{let e=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Ii(new DOMParser().parseFromString(await e.text(),"text/html"))}catch{return}}function Hi(e){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),o=new Vo({url:t,...e});Object.assign(window,{fogline:o});let n=new AbortController;n.
signal.onabort=()=>{o.close(),Gs(),Ws(void 0),_i(void 0)};let r=c=>{n.abort(),ua(),zn(c)},s=new Ps(o,r,n.signal),i=new qs(o,()=>s.show(),n.signal);ed(o,n.signal),
Dl(o,n.signal);let a=()=>ha(o);o.on("tokens",a),o.on("profile",a),o.on("announcement",fa);for(let c of["welcome","reconnected"])o.on(c,({page:l})=>_i(l));for(let c of[
"reconnecting","reconnected","paused","ended"])o.on(c,()=>Ws(o));return new Promise((c,l)=>{o.on("welcome",()=>{e.battle||i.begin(),c(o)}),o.on("closed",d=>{n.abort(),
!o.welcome&&!e.token&&d.code!==ne.wrongProtocol?l(Qh(d)):d.refusal?.code==="bad_token"?r("You have been signed out. Please sign in again."):ad(d,Ni,zn)})})}var Qh=({
refusal:e,reason:t})=>new yt(e??{code:"unavailable",message:t||"the server cannot be reached"});async function Ni(){let e=Jo();if(!e)return void zn();let t=ld();
return Et(t?"returning":"connecting"),Hi({token:e.token,refreshToken:e.refresh_token,battle:t})}function zn(e){Us({notice:e,signIn:Hi,kept:Jo(),resume:Ni}),kn()}
async function Xh(){let e=pa(),t=Jo();if(e?.purpose==="sign_in")Et("connecting"),await e.login.then(o=>Hi({login:o})).catch(o=>{zn(),Rt(o)});else if(t&&Kn(t))zn();else{
let[o,n]=await Promise.all([Ni(),e?.login]);if(!o||!n)return;await o.request("link",n),Gt("You can now sign in to this account from anywhere.")}}Xh().catch(Rt);
