var W,xr,Nl,at,aa,Nn,Cr,Pn,Mr,sa,ra,Ol,Zt=Symbol.for("pv"),On={},zn=[],zl=/^m(i|n|o|s|text|space)$/,Ar=Array.isArray,Pr=zn.slice,pt=Object.assign;function mt(e){e&&e.parentNode&&e.remove()}function Rn(e,t,o,a,s){var i={type:e,props:t,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Zt,__v:s||++xr,__i:-1,__u:0};return!s&&W.vnode&&W.vnode(i),i}function k(e){return e.children}function In(e,t){this.props=e,this.context=t,this.__g=0}function ht(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ht(e.__,e.__i+1)}function $r(e){(8&e.__g||(e.__g|=8,at.push(e),Nn++))&&aa==W.debounceRendering||((aa=W.debounceRendering)||queueMicrotask)(Rr)}function Rr(){try{for(var e,t,o,a,s,i,l,_=1;at.length;)if(W.__k&&W.__k(),at.length>_&&at.sort(Cr),e=at.shift(),_=at.length,e&&8&e.__g&&(s=e.__P)&&(a=(t=e.__v).__e,i=[],l=[],(o=pt({constructor:Zt},t)).__v=t.__v+1,W.vnode&&W.vnode(o),ia(s,o,t,e.__n,s.namespaceURI,32&t.__u?[a]:null,i,a||ht(t),32&t.__u,l),o.__v=t.__v,o.__.__k[o.__i]=o,Or(i,o,l),t.__=t.__e=null,o.__e!=a))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Nn=at.length)&&(aa||queueMicrotask)(Rr)}}function Ir(e,t,o,a,s,i,l,_,c,h,u){var p,d,m,g,w,f,S,$=a.__k||zn;for(Ar(t)||(t=[t]),c=Fl(o,t,$,c,f=t.length),p=0;p<f;p++)(m=o.__k[p])!=null&&(d=~m.__i&&$[m.__i]||On,m.__i=p,S=ia(e,m,d,s,i,l,_,c,h,u),g=m.__e,(d.ref!=m.ref||8&d.__u)&&(d.ref&&la(d.ref,null,m,d),m.ref&&u.push(m.ref,m.__c||g,m)),w=w||g,!(4&m.__u)||m.__v&&c&&c==d.__e&&typeof m.type=="function"?typeof m.type=="function"&&S!==void 0?c=S:g&&(c=g.nextSibling):c=Lr(m,c,e,!d.__v),d.__&&(d.__=d.__e=null),m.__u&=-21);return o.__e=w,c}function Fl(e,t,o,a,s){var i,l,_,c,h,u,p,d,m,g=o.length,w=g,f=0,S=0,$=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=$[i]=Rn(null,l):Ar(l)?l=$[i]=Rn(k,{children:l}):l.constructor===Zt&&l.__b?l=$[i]=Rn(l.type,l.props,l.key,l.ref,l.__v):$[i]=l,c=i+f,l.__=e,l.__b=e.__b+1,_=null,~(h=l.__i=Dl(l,o,c,w))&&(w--,(_=o[h])&&(_.__u|=2)),_&&_.__v?(l.__u|=16,h==c-1?f--:h==c+1?f++:h!=c&&(h>c?f--:f++,S=1)):(~h||(s>g?f--:s<g&&f++),typeof l.type!="function"&&(l.__u|=4))):$[i]=null;if(S){for(u=[],p=[],i=0;i<s;i++)if((l=$[i])&&16&l.__u){for(f=0,d=u.length;f<d;)u[m=f+d>>1]<l.__i?f=m+1:d=m;u[f]=l.__i,p[i]=f+1}for(f=u.length;i--;)p[i]&&(p[i]==f?f--:$[i].__u|=4)}if(w)for(i=0;i<g;i++)!(_=o[i])||2&_.__u||(_.__e==a&&(a=ht(_)),_a(_,_));return a}function Lr(e,t,o,a){var s,i,l,_,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=Lr(l,t,o,!1));return t}for(t&&!t.parentNode&&(t=ht(e))&&!t.parentNode&&(t=null),_=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(_!=c&&(!a&&o.moveBefore&&_.parentNode?o.moveBefore(_,t):o.insertBefore(_,t||null)),t=_;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Dl(e,t,o,a){var s,i=e.key,l=e.type,_=t[o],c=_&&!(2&_.__u);if(_===null&&i==null||c&&i==_.key&&l==_.type)return o;if(a>(c?1:0)){for(s=o-1;s>=0;s--)if((_=t[s])&&!(2&_.__u)&&i==_.key&&l==_.type)return s;for(s=o+1;s<t.length;s++)if((_=t[s])&&!(2&_.__u)&&i==_.key&&l==_.type)return s}return-1}function Er(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function An(e,t,o,a,s){var i,l;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof a=="string"&&(e.style.cssText=a=""),a)for(t in a)o&&t in o||Er(e.style,t);if(o)for(t in o)a&&o[t]===a[t]||Er(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof a=="function"||(l=ra[t]||(ra[t]=ql(t)),(e.__a||(e.__a={}))[t]=sa,i=t!=(t=t.replace(Mr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function ql(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Pn]==null)t[Pn]=sa++;else if(t[Pn]<this.__a[e])return;return o(W.event?W.event(t):t)}}}function ia(e,t,o,a,s,i,l,_,c,h){var u,p,d,m,g,w,f,S,$,A,F,C,q,j,O,b,T,U,Z=t.type;if(t.constructor!==Zt)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,p=i=[],u.nodeType==8?_=Ln(u,i):i.push(u),_=i[0]||_),(u=W.__b)&&u(t);e:if(typeof Z=="function"){d=l.length;try{if(S=t.props,$=(u=Z.prototype)&&u.render,A=(u=Z.contextType)&&a[u.__c],F=u?A?A.props.value:u.__:a,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):($?t.__c=m=new Z(S,F):(t.__c=m=new In(S,F),m.constructor=Z,m.render=Bl),A&&A.sub(m),m.state||(m.state={}),m.__n=a,m.__g|=8,m.__h=[],m.__k=[]),$&&(m.__s||(m.__s=m.state),Z.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=pt({},m.__s)),pt(m.__s,Z.getDerivedStateFromProps(S,m.__s)))),g=m.props,w=m.state,m.__v=t,o.__c){if(S!==g&&$&&!Z.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(S,F),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(S,m.__s,F)===!1){t.__v!=o.__v&&(m.props=S,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(E){E&&(E.__=t)}),zn.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&l.push(m),_=ht(o);break e}m.componentWillUpdate&&m.componentWillUpdate(S,m.__s,F),$&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,w,f)})}else $&&!Z.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),$&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=F,m.props=S,m.__P=e,m.__g&=-5,C=W.__r,q=$?1:25;do m.__g&=-9,C&&C(t),u=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--q);$&&(zn.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(a=pt({},a,m.getChildContext())),$&&o.__c&&m.getSnapshotBeforeUpdate&&(f=m.getSnapshotBeforeUpdate(g,w)),j=u&&u.type===k&&u.key==null?u.props.children:u,S.__P&&(u=_,s=(e=S.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(E){E&&_a(E,E)}),o.__k=null),_=o.__k&&ht(o,0)),_=Ir(e,j,t,o,a,s,i,l,_,c,h),S.__P&&(t.__e=null,_=u),t.__u&=-161,p&&p.some(mt),m.__h.length&&l.push(m),1&m.__g&&(m.__g&=-4)}catch(E){if(l.length=d,t.__v=null,c||i)if(E&&E.then){if(t.__u|=128|c,i){for(~(T=i.indexOf(_||void 0))||(T=i.length);(U=i[T-1])&&U.nodeType==8;)T--;for(;T<i.length;T++)if(U=i[T])if(i[T]=null,O){if(U==b)break}else{if(U.nodeType!=8)break;U.data.startsWith("$s")&&(b=Ln(O=U))}}if(!O){for(;_&&_.nodeType==8&&_.nextSibling;)_=_.nextSibling;O=_}(u=Ln(O=t.__c.__z||(t.__c.__z=O)))?(t.__e=O,_=u):t.__e=_,_=_&&_.nextSibling}else i&&i.some(mt);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Q){Q&&(Q.__=t)}),E&&E.then||Nr(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),W.__e(E,t,o)}}else _=t.__e=Ul(o.__e,t,o,a,s,i,l,c,h,e);return(u=W.diffed)&&u(t),_}function Ln(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Nr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Nr))}function Or(e,t,o){for(var a=0;a<o.length;)la(o[a++],o[a++],o[a++]);W.__c&&W.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){W.__e(i,s.__v)}})}function Ul(e,t,o,a,s,i,l,_,c,h){var u,p,d,m,g,w,f,S,$=o.props||On,A=t.props,F=t.type;if(F=="svg"?s="http://www.w3.org/2000/svg":F=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((g=i[u])&&(F?g.localName==F:g.nodeType==3)){e=g,i[u]=null;break}}if(!e){if(S=h.ownerDocument||document,!F)return S.createTextNode(A);e=S.createElementNS(s,F,A.is?A:h),_&&(W.__m&&W.__m(t,i),_=!1),i=null}if(F){if(h=F=="template"&&e.content||e,i=F=="textarea"&&A.defaultValue!=null?null:i&&Pr.call(h.childNodes),!_&&i)for($={},u=0;u<e.attributes.length;u++)$[(g=e.attributes[u]).name]=g.value;for(u in $)g=$[u],u=="dangerouslySetInnerHTML"?d=g:u=="children"||u in A||u=="value"&&"defaultValue"in A||u=="checked"&&"defaultChecked"in A||An(e,u,null,g,s);for(u in A)g=A[u],u=="children"?m=g:u=="dangerouslySetInnerHTML"?p=g:u=="value"?w=g:u=="checked"?f=g:_&&typeof g!="function"||$[u]===g||An(e,u,g,$[u],s);p?(_||d&&(p.__html==d.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(d&&(e.textContent=""),(F=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&zl.test(F))&&(s="http://www.w3.org/1999/xhtml"),Ir(h,m,t,o,a,s,i,l,i?i[0]:o.__k&&ht(o,0),_,c),i&&i.some(mt)),_&&F!="textarea"||(u="value",F=="progress"&&w==null?e.removeAttribute(u):w==null||w===e[u]&&(F!="progress"||w)||An(e,u,w,$[u],s),u="checked",f!=null&&f!=e[u]&&An(e,u,f,$[u],s))}else $===A||_&&e.data==A||(e.data=A);return e}function la(e,t,o,a){try{typeof e=="function"?t?t.__x=e(t)||1:a&&(a=a.__c||a.__e)&&(t=a.__x)&&(a.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){W.__e(s,o)}}function _a(e,t,o){var a,s,i,l;if(W.unmount&&W.unmount(e),!(a=e.ref)||a.current&&a.current!=e.__e||la(a,null,t,e),a=e.__c){if(a.componentWillUnmount)try{a.componentWillUnmount()}catch(_){W.__e(_,t)}a.__P=a.__n=null}if(a=e.__k)for(l=0;l<a.length;l++)a[l]&&_a(a[l],t,typeof e.type!="function"||o&&!e.props.__P);o||((a=e.__c)&&(a=a.__z)&&(s=Ln(a,i=[]))&&(a==e.__e&&i.some(mt),mt(s),mt(a)),mt(e.__e)),e.__e=e.__c=e.__=null}function Bl(e,t,o){return this.constructor(e,o)}function zr(e,t){var o,a,s,i;W.__&&W.__(e,t),t.nodeType==9&&(t=t.documentElement),a=(o=e&&32&e.__u)?null:t.__k,t.__k=Rn(k,{children:[e]}),s=[],i=[],ia(t,t.__k,a||On,On,t.namespaceURI,a?null:t.firstChild?Pr.call(t.childNodes):null,s,a?a.__e:t.firstChild,o,i),Or(s,t.__k,i),t.__k.props.children=null}W={__e:function(e,t,o,a){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,a||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(_){e=_}}throw Nn=0,e}},xr=0,Nl=function(e){return e!=null&&e.constructor===Zt},In.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=pt({},this.state)),typeof e=="function"&&(e=e(pt({},o),this.props)),e&&(pt(o,e),this.__v&&(t&&this.__k.push(t),$r(this)))},In.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),$r(this))},In.prototype.render=k,at=[],Nn=0,Cr=function(e,t){return e.__v.__b-t.__v.__b},Pn=Symbol(),Mr=/(PointerCapture)$|Capture$/i,sa=0,ra={},Ol=0;var Wr,ge,Fr,ca=Object.is,Fn=0,Hr=[],Dn=[],ce=W,Dr=ce.__r,qr=ce.diffed,Ur=ce.__c,Br=ce.unmount;function qn(e){var t=Wr++;ce.__h&&ce.__h(ge,t,Fn||e),Fn=0;var o=ge.__H||(ge.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function x(e){return Fn=1,jl(Zr,e)}function jl(e,t,o){var a,s=qn(2);return s.t=e,s.__c||(s.__=[o?o(t):Zr(void 0,t),function(i){var l=(s.__N||s.__)[0],_=s.t(l,i);ca(l,_)||(s.__N=[_,s.__[1]],s.__c.setState({}))}],s.__c=ge,ge.__f||(ge.__f=!0,ge.shouldComponentUpdate=(a=ge.shouldComponentUpdate,function(i,l,_){var c=this.__H;if(!c)return!0;var h=!1,u=this.props!=i;if(c.__.some(function(d){d.__N&&(h=!0,ca(d.__[0],d.__N[0])||(u=!0))}),a){var p=a.call(this,i,l,_);return h?p||u:p}return!h||u}))),s.__}function B(e,t){var o=qn(3);!ce.__s&&Kr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ge.__H.__h.push(o))}function de(e){return Fn=5,je(function(){return{current:e}},[])}function je(e,t){var o=qn(7);return Kr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Vr(){for(var e=qn(11),t=ge.__v;!e.__;){var o=t.__c||t,a=o.__m||!t.__&&(o.__m=["P0",0]);a&&(e.__=a[0]+"-"+a[1]++),t=t.__}return e.__}function Yr(e){for(var t,o=[],a=function(){try{Qt(t)}catch(s){e?ce.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Dn.shift();)a();Dn=o}function Gl(){var e;do for(Yr(1);e=Hr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Qt),t.__h.some(ua),t.__h=[]}catch(o){t.__h=[],ce.__e(o,e.__v)}}while(Dn.length)}ce.__k=Yr,ce.__r=function(e){Dr&&Dr(e);var t=e.__c,o=t.__H;o&&(ge==t?t.__h=[]:(o.__h.some(Qt),o.__h.some(ua)),o.__h=[],o.__.some(function(a){a.__N&&(a.__=a.__N),a.u=a.__N=void 0})),ge=t,Wr=0},ce.diffed=function(e){qr&&qr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Gr(Hr.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ge=null},ce.__c=function(e,t){t.some(function(o){try{o.__h.some(Qt),o.__h=o.__h.filter(function(a){return!a.__||ua(a)})}catch(a){o.__h=[function(){throw a}]}}),Ur&&Ur(e,t)},ce.unmount=function(e){Br&&Br(e);var t,o,a=e.__c;a&&a.__H&&(a.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Gr(Dn.push(s))}else Qt(s)}catch(i){t=i}}),a.__H=void 0,t&&ce.__e(t,a.__v))};var jr=typeof requestAnimationFrame=="function";function Wl(e){var t=function(){clearTimeout(o),jr&&cancelAnimationFrame(a),setTimeout(e)},o=setTimeout(t,35),a=jr&&requestAnimationFrame(t)}function Gr(e){e!=1&&Fr==ce.requestAnimationFrame||((Fr=ce.requestAnimationFrame)||Wl)(Gl)}function Qt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ua(e){e.__c=e.__()}function Kr(e,t){return!e||e.length!=t.length||t.some(function(o,a){return!ca(o,e[a])})}function Zr(e,t){return typeof t=="function"?t(e):t}var Hl=/\{[^{}]+\}/g,Vl=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function Yl(){return Math.random().toString(36).slice(2,11)}function es(e){let{baseUrl:t="",Request:o=globalThis.Request,fetch:a=globalThis.fetch,querySerializer:s,bodySerializer:i,pathSerializer:l,headers:_,requestInitExt:c=void 0,...h}={...e};c=Vl()?c:void 0,t=Xr(t);let u=[];async function p(d,m){let{baseUrl:g,fetch:w=a,Request:f=o,headers:S,params:$={},parseAs:A="json",querySerializer:F,bodySerializer:C=i??Zl,pathSerializer:q,body:j,middleware:O=[],...b}=m||{},T=t;g&&(T=Xr(g)??t);let U=typeof s=="function"?s:Qr(s);F&&(U=typeof F=="function"?F:Qr({...typeof s=="object"?s:{},...F}));let Z=q||l||Kl,E=j===void 0?void 0:C(j,Jr(_,S,$.header)),Q=Jr(E===void 0||E instanceof FormData?{}:{"Content-Type":"application/json"},_,S,$.header),ie=[...u,...O],En={redirect:"follow",...h,...b,body:E,headers:Q},xn,Cn,ot=new f(Ql(d,{baseUrl:T,params:$,querySerializer:U,pathSerializer:Z}),En),re;for(let pe in b)pe in ot||(ot[pe]=b[pe]);if(ie.length){xn=Yl(),Cn=Object.freeze({baseUrl:T,fetch:w,parseAs:A,querySerializer:U,bodySerializer:C,pathSerializer:Z});for(let pe of ie)if(pe&&typeof pe=="object"&&typeof pe.onRequest=="function"){let se=await pe.onRequest({request:ot,schemaPath:d,params:$,options:Cn,id:xn});if(se)if(se instanceof f)ot=se;else if(se instanceof Response){re=se;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!re){try{re=await w(ot,c)}catch(pe){let se=pe;if(ie.length)for(let dt=ie.length-1;dt>=0;dt--){let Mn=ie[dt];if(Mn&&typeof Mn=="object"&&typeof Mn.onError=="function"){let Kt=await Mn.onError({request:ot,error:se,schemaPath:d,params:$,options:Cn,id:xn});if(Kt){if(Kt instanceof Response){se=void 0,re=Kt;break}if(Kt instanceof Error){se=Kt;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(se)throw se}if(ie.length)for(let pe=ie.length-1;pe>=0;pe--){let se=ie[pe];if(se&&typeof se=="object"&&typeof se.onResponse=="function"){let dt=await se.onResponse({request:ot,response:re,schemaPath:d,params:$,options:Cn,id:xn});if(dt){if(!(dt instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");re=dt}}}}let Tr=re.headers.get("Content-Length");if(re.status===204||ot.method==="HEAD"||Tr==="0"&&!re.headers.get("Transfer-Encoding")?.includes("chunked"))return re.ok?{data:void 0,response:re}:{error:void 0,response:re};if(re.ok)return{data:await(async()=>{if(A==="stream")return re.body;if(A==="json"&&!Tr){let se=await re.text();return se?JSON.parse(se):void 0}return await re[A]()})(),response:re};let oa=await re.text();try{oa=JSON.parse(oa)}catch{}return{error:oa,response:re}}return{request(d,m,g){return p(m,{...g,method:d.toUpperCase()})},GET(d,m){return p(d,{...m,method:"GET"})},PUT(d,m){return p(d,{...m,method:"PUT"})},POST(d,m){return p(d,{...m,method:"POST"})},DELETE(d,m){return p(d,{...m,method:"DELETE"})},OPTIONS(d,m){return p(d,{...m,method:"OPTIONS"})},HEAD(d,m){return p(d,{...m,method:"HEAD"})},PATCH(d,m){return p(d,{...m,method:"PATCH"})},TRACE(d,m){return p(d,{...m,method:"TRACE"})},use(...d){for(let m of d)if(m){if(typeof m!="object"||!("onRequest"in m||"onResponse"in m||"onError"in m))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");u.push(m)}},eject(...d){for(let m of d){let g=u.indexOf(m);g!==-1&&u.splice(g,1)}}}}function Un(e,t,o){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${o?.allowReserved===!0?t:encodeURIComponent(t)}`}function ts(e,t,o){if(!t||typeof t!="object")return"";let a=[],s={simple:",",label:".",matrix:";"}[o.style]||"&";if(o.style!=="deepObject"&&o.explode===!1){for(let _ in t)a.push(_,o.allowReserved===!0?t[_]:encodeURIComponent(t[_]));let l=a.join(",");switch(o.style){case"form":return`${e}=${l}`;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return l}}for(let l in t){let _=o.style==="deepObject"?`${e}[${l}]`:l;a.push(Un(_,t[l],o))}let i=a.join(s);return o.style==="label"||o.style==="matrix"?`${s}${i}`:i}function ns(e,t,o){if(!Array.isArray(t))return"";if(o.explode===!1){let i={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[o.style]||",",l=(o.allowReserved===!0?t:t.map(_=>encodeURIComponent(_))).join(i);switch(o.style){case"simple":return l;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return`${e}=${l}`}}let a={simple:",",label:".",matrix:";"}[o.style]||"&",s=[];for(let i of t)o.style==="simple"||o.style==="label"?s.push(o.allowReserved===!0?i:encodeURIComponent(i)):s.push(Un(e,i,o));return o.style==="label"||o.style==="matrix"?`${a}${s.join(a)}`:s.join(a)}function Qr(e){return function(o){let a=[];if(o&&typeof o=="object")for(let s in o){let i=o[s];if(i!=null){if(Array.isArray(i)){if(i.length===0)continue;a.push(ns(s,i,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof i=="object"){a.push(ts(s,i,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}a.push(Un(s,i,e))}}return a.join("&")}}function Kl(e,t){let o=e;for(let a of e.match(Hl)??[]){let s=a.substring(1,a.length-1),i=!1,l="simple";if(s.endsWith("*")&&(i=!0,s=s.substring(0,s.length-1)),s.startsWith(".")?(l="label",s=s.substring(1)):s.startsWith(";")&&(l="matrix",s=s.substring(1)),!t||t[s]===void 0||t[s]===null)continue;let _=t[s];if(Array.isArray(_)){o=o.replace(a,ns(s,_,{style:l,explode:i}));continue}if(typeof _=="object"){o=o.replace(a,ts(s,_,{style:l,explode:i}));continue}if(l==="matrix"){o=o.replace(a,`;${Un(s,_)}`);continue}o=o.replace(a,l==="label"?`.${encodeURIComponent(_)}`:encodeURIComponent(_))}return o}function Zl(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function Ql(e,t){let o=`${t.baseUrl}${e}`;t.params?.path&&(o=t.pathSerializer(o,t.params.path));let a=t.querySerializer(t.params.query??{});return a.startsWith("?")&&(a=a.substring(1)),a&&(o+=`?${a}`),o}function Jr(...e){let t=new Headers;for(let o of e){if(!o||typeof o!="object")continue;let a=o instanceof Headers?o.entries():Object.entries(o);for(let[s,i]of a)if(i===null)t.delete(s);else if(Array.isArray(i))for(let l of i)t.append(s,l);else i!==void 0&&t.set(s,i)}return t}function Xr(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var Jl=["stale_decision","not_your_turn","table_not_playing","not_seated"],At=class extends Error{constructor(o,a,s){super(a,s);this.code=o;this.detail=a}code;detail;name="MazzoError"},Ge=class extends At{constructor(o){super(o.code,o.detail);this.problem=o;this.status=o.status}problem;name="Refused";status},Pt=class extends Ge{name="MovedOn"},ae=class extends At{name="NoAnswer";key;retryAfterMs=0};function Bn(e){let t=e;return t?.code?new(Jl.includes(t.code)?Pt:Ge)(t):da()}var da=e=>new At("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function os(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var as=os();var ma=[429,502,503,504],Xl=2e3,pa=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function Rt(e,t){return new Promise(o=>{let a=()=>{clearTimeout(s),t?.removeEventListener("abort",a),o()},s=setTimeout(a,t?.aborted?0:e);t?.addEventListener("abort",a)})}async function rs(e,{patienceMs:t=12e4,timeoutMs:o=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",pa());let a=performance.now()+t,s=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let i=1;;i++){let l,_=await e_(e,o+s).catch(h=>{l=h});if(_&&!ma.includes(_.status))return _;e.signal.throwIfAborted();let c=1e3*Number(_?.headers.get("Retry-After"))||Math.min(250*i,Xl);if(performance.now()+c>a){let h=await _?.json().catch(()=>null),u=new ae(h?.code??"no_answer",h?.detail??"The server does not answer.",{cause:l});throw Object.assign(u,{key:e.headers.get("Idempotency-Key")??void 0,retryAfterMs:c})}await Rt(c,e.signal)}}async function e_(e,t){let o=new AbortController,a=setTimeout(()=>o.abort(),t);try{let s=await fetch(e.clone(),{signal:AbortSignal.any([o.signal,e.signal])});return s.headers.get("Content-Type")!=="text/event-stream"&&await s.clone().arrayBuffer(),s}finally{clearTimeout(a)}}var t_=8e3,n_=1e4,o_=6e4,Ne=class extends Error{};function Gn(e){if(!(e instanceof Ne))throw e}var Jt=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(o=>{this.wake=o,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},ss=e=>`${e.table} ${e.player??""}`,Xt=class{constructor(t,o){this.hello=o;try{this.connection=new as(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new Ne}this.pinger=setInterval(()=>this.ping(),n_),this.connection.onopen=()=>{for(let a of this.unsent??[])this.connection.send(a);this.unsent=null},this.connection.onmessage=({data:a})=>this.hear(JSON.parse(a)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...o}).catch(a=>{throw this.close(),a})}hello;lost=!1;ready;connection;notices=new Jt;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,o=new Jt){if(this.lost)throw new Ne;let[a,s]=[++this.lastId,setTimeout(()=>this.close(),t_)];this.inboxes.set(a,o),this.send({...t,id:a});let i=await o.take();for(;i&&!("status"in i);)i=await o.take();if(clearTimeout(s),this.inboxes.delete(a),!i||ma.includes(i.status))throw new Ne;if(i.status>=400)throw Bn(i.body);return i.body}async*follow(t,o){let[a,s]=[ss(t),new Jt];if(this.inboxes.has(a))throw new Ne;this.inboxes.set(a,s);try{await this.ask(t,s);let i=[];for(let l=await s.take(o);l&&"type"in l&&l.type==="update";)i.push(...l.body.events),(!s.waiting.length||l.body.table?.status==="finished")&&(yield{...l.body,events:i.splice(0)}),l=await s.take(o)}finally{this.inboxes.delete(a),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(ss(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},jn=class{constructor(t,o){this.url=t;this.lang=o}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,o){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!o||this.msToNextAttempt)throw new Ne;this.socket=new Xt(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,o_)))}let a=this.socket;return await a.ready,a}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var ha=25,is=250,ft=class e{constructor(t,o,a={}){this.token=o;this.options=a;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=es({baseUrl:this.url,fetch:s=>this.send(s)}),this.socket=new jn(this.url,a.lang)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;actingAs(t){let o=new e(this.url,this.token,this.options);return[o.player,o.socket]=[t,this.socket],o}send(t,o={}){let a=this.currentToken();return a&&!t.headers.has("Authorization")&&t.headers.set("Authorization",`Bearer ${a}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player),rs(t,{...this.options,...o})}async*items(t){for(let o;o!==null;){let a=await t(o);yield*a.items,o=a.next}}async*follow(t,o={}){let a=!0;for await(let s of this.updates(t,o)){if(o.onConnection?.(!0),(a||s.events.length)&&(yield s),s.table?.status==="finished")return;a=!1}}async makeMove(t,o,{key:a=pa()}={}){let s=t.decision??0;try{return(await(await this.socket.acquire(this.currentToken(),!1)).ask({type:"move",table:t.id,move:o,decision:s,key:a,player:this.player})).version}catch(l){Gn(l)}finally{this.socket.release()}let i={path:{table:t.id},query:{decision:s},header:{"Idempotency-Key":a}};return(await this.post("/v1/tables/{table}/moves",{params:i,body:o})).table.version}async play(t,o,{onEvents:a,signal:s}={}){for(;;){s?.throwIfAborted();let i=null;try{for await(let{events:l,table:_}of this.follow(t,{text:!!a,views:"turn",signal:s})){if(a?.(l),_?.status==="finished")return _;if(!_?.legal_moves.length||_.decision===i)continue;i=_.decision;let c=await o(_);c&&await this.insist(_,c,s)}}catch(l){if(!(l instanceof Ge&&l.code==="unknown_version"))throw l}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(o){Gn(o),yield*this.streamedNotices(t)}await Rt(1e3,t)}}async*feed({cursor:t,wait:o=ha,signal:a}={}){for(;!a?.aborted;){let s={query:{cursor:t,wait:o,limit:500}},i=await Wn(this.get("/v1/feed",{params:s,signal:a}),a);i&&(o&&!i.items.length&&await Rt(is,a),t=i.next,yield i)}}currentToken(){return typeof this.token=="function"?this.token():this.token}call(t){return(async(o,a)=>{let{data:s,error:i,response:l}=await this.raw.request(t,o,a).catch(_=>{throw _ instanceof SyntaxError?da(_):_});if(!l.ok)throw Bn(i);return s})}async insist(t,o,a){try{for(;!a?.aborted&&await Wn(this.makeMove(t,o),a)===void 0;);}catch(s){if(!(s instanceof Pt))throw s}}async*updates(t,o){let{invite:a,text:s,views:i,signal:l}=o,[_,c]=[o.after??0,0];for(;!l?.aborted;){try{let g=await this.socket.acquire(this.currentToken(),!0),w={type:"follow",table:t,after:_,invite:a,text:s,views:i,player:this.player};for await(let f of g.follow(w,l))[_,c]=[f.events.at(-1)?.version??_,0],yield f}catch(g){Gn(g)}finally{this.socket.release()}c=Math.min(c,Math.ceil(this.socket.msToNextAttempt/1e3)||c);let h={path:{table:t},query:{after:_,wait:c,text:s},header:a?{Invite:a}:{}},u=g=>this.send(g,{patienceMs:0}),p=()=>{this.socket.tryAgainAtOnce(),o.onConnection?.(!1)},d=await Wn(this.get("/v1/tables/{table}/events",{params:h,signal:l,fetch:u}),l,p);if(c&&d&&!d.events.length&&await Rt(is,l),[_,c]=d?[d.table.version,ha]:[_,0],!d)continue;yield i!=="turn"||d.table.decision||d.table.status==="finished"?d:{...d,table:null}}}async*noticesOnASocket(t){let o=new Xt(this.url,{token:this.currentToken(),player:this.player});try{if(!(await o.ready).player)throw new Ne;for(let a=await o.nextNotice(t);a;a=await o.nextNotice(t))yield a}finally{o.close()}}async*streamedNotices(t){let a=(await Wn(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let s="";a;){let i=setTimeout(()=>a.cancel().catch(()=>{}),1e3*ha),l=await a.read().catch(()=>null);if(clearTimeout(i),!l||l.done)return;let _=(s+l.value).split(`

`);s=_.pop()??"";for(let[,c,h]of _.map(u=>u.match(/^event: (.*)\ndata: (.*)/s)??[]))h&&(yield{type:c,...JSON.parse(h)})}}finally{a?.cancel().catch(()=>{})}}};async function Wn(e,t,o){try{return await e}catch(a){if(t?.aborted)return;if(!(a instanceof ae))throw a;o?.(),await Rt(Math.max(1e3,a.retryAfterMs),t)}}var Oe=class{constructor(t){this.value=t}valueOf(){return this.value}},Y=class extends Oe{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},me=class extends Oe{constructor(t,o={}){super(t),this.opts=o}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return this.value.toString(10)}},ze=class e extends Oe{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof Oe)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let o=globalThis.Temporal;if(t instanceof o.Instant||t instanceof o.PlainDateTime||t instanceof o.PlainDate||t instanceof o.PlainMonthDay||t instanceof o.PlainTime||t instanceof o.PlainYearMonth)return!0}return!1}constructor(t,o={}){t instanceof e?(o={...t.opts,...o},t=t.value):t instanceof Oe&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&o.calendar===void 0&&(o={...o,calendar:t.calendarId}),super(t),this.opts=o}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var ls=100,a_="\u2068",r_="\u2069";function s_(e,t,o){if(o===t||o instanceof me&&t instanceof me&&o.value===t.value)return!0;if(t instanceof me&&typeof o=="string"){let a=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(o===a)return!0}return!1}function _s(e,t,o){return t[o]?It(e,t[o].value):(e.reportError(new RangeError("No default")),new Y)}function fa(e,t){let o=[],a=Object.create(null);for(let s of t)s.type==="narg"?a[s.name]=en(e,s.value):o.push(en(e,s));return{positional:o,named:a}}function en(e,t){switch(t.type){case"str":return t.value;case"num":return new me(t.value,{minimumFractionDigits:t.precision});case"var":return i_(e,t);case"mesg":return l_(e,t);case"term":return __(e,t);case"func":return c_(e,t);case"select":return u_(e,t);default:return new Y}}function i_(e,{name:t}){let o;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))o=e.params[t];else return new Y(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))o=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new Y(`$${t}`);if(o instanceof Oe)return o;switch(typeof o){case"string":return o;case"number":return new me(o);case"object":if(ze.supportsValue(o))return new ze(o);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof o}`)),new Y(`$${t}`)}}function l_(e,{name:t,attr:o}){let a=e.bundle._messages.get(t);if(!a)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new Y(t);if(o){let s=a.attributes[o];return s?It(e,s):(e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${t}.${o}`))}return a.value?It(e,a.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new Y(t))}function __(e,{name:t,attr:o,args:a}){let s=`-${t}`,i=e.bundle._terms.get(s);if(!i)return e.reportError(new ReferenceError(`Unknown term: ${s}`)),new Y(s);if(o){let _=i.attributes[o];if(_){e.params=fa(e,a).named;let c=It(e,_);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${s}.${o}`)}e.params=fa(e,a).named;let l=It(e,i.value);return e.params=null,l}function c_(e,{name:t,args:o}){let a=e.bundle._functions[t];if(!a)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new Y(`${t}()`);if(typeof a!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new Y(`${t}()`);try{let s=fa(e,o);return a(s.positional,s.named)}catch(s){return e.reportError(s),new Y(`${t}()`)}}function u_(e,{selector:t,variants:o,star:a}){let s=en(e,t);if(s instanceof Y)return _s(e,o,a);for(let i of o){let l=en(e,i.key);if(s_(e,s,l))return It(e,i.value)}return _s(e,o,a)}function ga(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new Y;e.dirty.add(t);let o=[],a=e.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){o.push(e.bundle._transform(s));continue}if(e.placeables++,e.placeables>ls)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ls}`);a&&o.push(a_),o.push(en(e,s).toString(e)),a&&o.push(r_)}return e.dirty.delete(t),o.join("")}function It(e,t){return typeof t=="string"?e.bundle._transform(t):ga(e,t)}var Hn=class{constructor(t,o,a){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=o,this.args=a}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,o){let a=this.bundle._intls.get(t);a||(a={},this.bundle._intls.set(t,a));let s=JSON.stringify(o);return a[s]||(a[s]=new t(this.bundle.locales,o)),a[s]}};function ya(e,t){let o=Object.create(null);for(let[a,s]of Object.entries(e))t.includes(a)&&(o[a]=s.valueOf());return o}var cs=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function us(e,t){let o=e[0];if(o instanceof Y)return new Y(`NUMBER(${o.valueOf()})`);if(o instanceof me)return new me(o.valueOf(),{...o.opts,...ya(t,cs)});if(o instanceof ze)return new me(o.toNumber(),{...ya(t,cs)});throw new TypeError("Invalid argument to NUMBER")}var d_=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function ds(e,t){let o=e[0];if(o instanceof Y)return new Y(`DATETIME(${o.valueOf()})`);if(o instanceof ze||o instanceof me)return new ze(o,ya(t,d_));throw new TypeError("Invalid argument to DATETIME")}var ms=new Map;function ps(e){let t=Array.isArray(e)?e.join(" "):e,o=ms.get(t);return o===void 0&&(o=new Map,ms.set(t,o)),o}var tn=class{constructor(t,{functions:o,useIsolating:a=!0,transform:s=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:us,DATETIME:ds,...o},this._useIsolating=a,this._transform=s,this._intls=ps(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:o=!1}={}){let a=[];for(let s=0;s<t.body.length;s++){let i=t.body[s];if(i.id.startsWith("-")){if(o===!1&&this._terms.has(i.id)){a.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(o===!1&&this._messages.has(i.id)){a.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return a}formatPattern(t,o=null,a=null){if(typeof t=="string")return this._transform(t);let s=new Hn(this,a,o);try{return ga(s,t).toString(s)}catch(i){if(s.errors&&i instanceof Error)return s.errors.push(i),new Y().toString(s);throw i}}};var va=/^(-?[a-zA-Z][\w-]*) *= */gm,hs=/\.([a-zA-Z][\w-]*) *= */y,m_=/\*?\[/y,ba=/(-?[0-9]+(?:\.([0-9]+))?)/y,p_=/([a-zA-Z][\w-]*)/y,fs=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,h_=/^[A-Z][A-Z0-9_-]*$/,Vn=/([^{}\n\r]+)/y,f_=/([^\\"\n\r]*)/y,gs=/\\([\\"])/y,ys=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,g_=/^\n+/,vs=/ +$/,y_=/ *\r?\n/g,v_=/( *)$/,b_=/{\s*/y,bs=/\s*}/y,w_=/\[\s*/y,k_=/\s*] */y,S_=/\s*\(\s*/y,T_=/\s*->\s*/y,$_=/\s*:\s*/y,E_=/\s*,?\s*/y,x_=/\s+/y,nn=class{constructor(t){this.body=[],va.lastIndex=0;let o=0;for(;;){let b=va.exec(t);if(b===null)break;o=va.lastIndex;try{this.body.push(c(b[1]))}catch(T){if(T instanceof SyntaxError)continue;throw T}}function a(b){return b.lastIndex=o,b.test(t)}function s(b,T){if(t[o]===b)return o++,!0;if(T)throw new T(`Expected ${b}`);return!1}function i(b,T){if(a(b))return o=b.lastIndex,!0;if(T)throw new T(`Expected ${b.toString()}`);return!1}function l(b){b.lastIndex=o;let T=b.exec(t);if(T===null)throw new SyntaxError(`Expected ${b.toString()}`);return o=b.lastIndex,T}function _(b){return l(b)[1]}function c(b){let T=u(),U=h();if(T===null&&Object.keys(U).length===0)throw new SyntaxError("Expected message value or attributes");return{id:b,value:T,attributes:U}}function h(){let b=Object.create(null);for(;a(hs);){let T=_(hs),U=u();if(U===null)throw new SyntaxError("Expected attribute value");b[T]=U}return b}function u(){let b;if(a(Vn)&&(b=_(Vn)),t[o]==="{"||t[o]==="}")return p(b?[b]:[],1/0);let T=q();return T?b?p([b,T],T.length):(T.value=j(T.value,g_),p([T],T.length)):b?j(b,vs):null}function p(b=[],T){for(;;){if(a(Vn)){b.push(_(Vn));continue}if(t[o]==="{"){b.push(d());continue}if(t[o]==="}")throw new SyntaxError("Unbalanced closing brace");let Q=q();if(Q){b.push(Q),T=Math.min(T,Q.length);continue}break}let U=b.length-1,Z=b[U];typeof Z=="string"&&(b[U]=j(Z,vs));let E=[];for(let Q of b)Q instanceof Yn&&(Q=Q.value.slice(0,Q.value.length-T)),Q&&E.push(Q);return E}function d(){i(b_,SyntaxError);let b=m();if(i(bs))return b;if(i(T_)){let T=f();return i(bs,SyntaxError),{type:"select",selector:b,...T}}throw new SyntaxError("Unclosed placeable")}function m(){if(t[o]==="{")return d();if(a(fs)){let[,b,T,U=null]=l(fs);if(b==="$")return{type:"var",name:T};if(i(S_)){let Z=g();if(b==="-")return{type:"term",name:T,attr:U,args:Z};if(h_.test(T))return{type:"func",name:T,args:Z};throw new SyntaxError("Function names must be all upper-case")}return b==="-"?{type:"term",name:T,attr:U,args:[]}:{type:"mesg",name:T,attr:U}}return $()}function g(){let b=[];for(;;){switch(t[o]){case")":return o++,b;case void 0:throw new SyntaxError("Unclosed argument list")}b.push(w()),i(E_)}}function w(){let b=m();return b.type!=="mesg"?b:i($_)?{type:"narg",name:b.name,value:$()}:b}function f(){let b=[],T=0,U;for(;a(m_);){s("*")&&(U=T);let Z=S(),E=u();if(E===null)throw new SyntaxError("Expected variant value");b[T++]={key:Z,value:E}}if(T===0)return null;if(U===void 0)throw new SyntaxError("Expected default variant");return{variants:b,star:U}}function S(){i(w_,SyntaxError);let b;return a(ba)?b=A():b={type:"str",value:_(p_)},i(k_,SyntaxError),b}function $(){if(a(ba))return A();if(t[o]==='"')return F();throw new SyntaxError("Invalid expression")}function A(){let[,b,T=""]=l(ba),U=T.length;return{type:"num",value:parseFloat(b),precision:U}}function F(){s('"',SyntaxError);let b="";for(;;){if(b+=_(f_),t[o]==="\\"){b+=C();continue}if(s('"'))return{type:"str",value:b};throw new SyntaxError("Unclosed string literal")}}function C(){if(a(gs))return _(gs);if(a(ys)){let[,b,T]=l(ys),U=parseInt(b||T,16);return U<=55295||57344<=U?String.fromCodePoint(U):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function q(){let b=o;switch(i(x_),t[o]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return O(t.slice(b,o))}return t[o-1]===" "?O(t.slice(b,o)):!1}function j(b,T){return b.replace(T,"")}function O(b){let T=b.replace(y_,`
`),U=v_.exec(b)[1].length;return new Yn(T,U)}}},Yn=class{constructor(t,o){this.value=t,this.length=o}};var Kn={en:`## Every page

language_name = English
language = Language
points =
    { $count ->
        [one] point
       *[other] points
    }
my_balance =
    You { $side ->
        [debt] owe { $amount }
        [credit] are owed { $amount }
       *[square] are square
    }
a_balance =
    { $side ->
        [debt] owes { $amount }
        [credit] is owed { $amount }
       *[square] square
    }
not_an_amount =
    Type an amount of { $unit } above zero, with { $decimals ->
        [0] no decimals
       *[other] at most { $decimals } decimals
    }, such as { $example }.
main = Main
decks = Decks
books = Books
working = Working\u2026
dismiss = Dismiss
how_it_went = How it went
done = Done
currency = Currency
points_no_money = Points, no money
that_did_not_work = That did not work
copied = Copied
copy = Copy
close = Close
the_page_loads_again = The page loads again, and what you have typed into its forms is lost.
change_the_language_now = Change the language now?
change_it = Change it

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = That link or code is wrong, too old or already used. Get a new one.
refused_unauthenticated = This browser's sign-in is no longer valid.
refused_insufficient_scope = This browser was signed in with a limited link, which does not allow that.
refused_registration_closed = This server needs a registration key. Ask whoever runs it.
refused_forbidden = You are not allowed to do that.
refused_not_found = That is not there any more.
refused_no_such_player = There is no such player. The account may have been deleted.
refused_no_such_table = There is no such table, or it is private. Ask its players for the invite link.
refused_no_such_book = There is no such book, or you are not in it. Ask a member for the invite link.
refused_no_such_listed_card_set = There is no such card set.
refused_seat_reserved = The free seats are kept for other players.
refused_members_only = This table seats only the members of its book.
refused_stake_too_high = The book no longer allows this table's stake.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Somebody else has just taken that seat.
refused_table_full = { refused_seat_taken }
refused_already_seated = You are already sitting at this table.
refused_not_seated = You have no seat at this table.
refused_already_started = The game has started, so it cannot be cancelled.
refused_stale_decision = The game has moved on. Look at it again.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = This table has finished.
refused_table_not_finished = There is nothing to replay until a round has ended.
refused_invalid_deck = That deck cannot be played here. Choose another.
refused_player_in_round = You are in the middle of a game. Finish it or leave it first.
refused_member_in_play = A game in this book is still being played. Wait for it to finish.
refused_hand_over_before_deleting = You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.
refused_still_treasurer = Make another member the treasurer first.
refused_settle_before_deleting = You still owe or are owed money in a book. Settle that first.
refused_other_members = Somebody else is in this book now, so it cannot be closed.
refused_player_deleted = That names a player who has deleted their account, so it can no longer be entered.
refused_not_entitled = Only the member whom that costs can enter it, or a treasurer who gains nothing by it.
refused_consent_needed = In this book, only the member whom that costs can enter it.
refused_write_off_too_large = That debt has changed meanwhile. Look at it again.
refused_overpayment = That is more than the payer owes, or more than the other is owed.
refused_pays_themselves = Nobody pays themselves. Choose two different members.
refused_proposal_closed = That has been entered, rejected or withdrawn meanwhile.
refused_already_reversed = That has been reversed already.
refused_changes_no_balance = That would change nobody's balance.
refused_balance_too_large = That would take a balance past the most that a book can hold.
refused_in_the_future = That date is in the future.
refused_range_backwards = The period ends before it starts.
refused_precondition_failed = That was changed on another device meanwhile. Open it again first.
refused_too_large = That is too long to send.
refused_rate_limited = That was too many requests at once. Wait a minute, and try again.
refused_field_amount = That amount is too small or too large.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Type a name, on one line.
refused_invalid_request = Something that was entered is not valid. Check it, and try again.

## Requests

erased_name = (erased)
house_bot =
    { $kind ->
        [strong] Strong
       *[random] Random
    } bot { $number }
you_have_signed_out = You have signed out.
the_server_could_not_do_that = The server could not do that.
downloaded = Downloaded.
there_were_too_many_requests = There were too many requests at once.
the_server_did_not_answer_sentence = The server did not answer.
that_may_or_may_not = That may or may not have gone through. It is safe to try again: it will count only once.
try_again_in_a_moment = Try again in a moment.

## The lobby

your_turn = Your turn
rated_table_needs =
    A rated table needs a time for each move{ $game ->
        [mei] { "" }
       *[mediatore] , and a number of deals
    }.
invited_by = From { $name }
invitations = Invitations
show_more_invitations = Show more invitations
lobby = Lobby
welcome_name = Welcome, { $name }
pull_up_a_chair = Pull up a chair
two_card_games_against_friends = Two card games, against friends or house bots. Every deal can be proved fair.
play_game = Play { $game }
a_trading_card_duel_for_two = A trading card duel for two
tricks_and_secret_partners_for_four = Tricks and secret partners, for four
find_players = Find players
new_table_with_friends = New table with friends
mediatore_rules = Mediatore rules
mei_rules = Mei rules
leaderboards = Leaderboards
design_cards = Design cards
my_tables = My tables
all_my_games = All my games
you_have_not_sat_down_yet = You have not sat down yet.
show_more_of_my_tables = Show more of my tables
open_tables = Open tables
nobody_else_has_a_table_open = Nobody else has a table open.
show_more_to_join = Show more to join
show_more_to_watch = Show more to watch
the_page_is_still_loading = The page is still loading. Try again in a moment.
that_is_more_players_than = That is more players than the game has seats.
a_stake_in_this_book = A stake in this book is at most { $amount }.
new_table = New table
who_can_find_it = Who can find it
only_with_the_link = Only with the link
anyone = Anyone
time_for_each_move = Time for each move
no_clock_unless_staked = None (2 minutes if staked)
no_book_unless_staked = None (a new one if staked)
one_stake_is_worth_in = One stake is worth, in { $unit }
one_stake_is_worth = One stake is worth
nothing = Nothing: score only
table_name = Table name
keep_seats_for = Keep seats for
rated_with_no_house_bots = Rated, with no house bots
mazzo_keeps_accounts_and_moves = Mazzo keeps accounts and moves no money. House bots do not play for stakes.
create_table = Create table
deals = Deals
until_someone_leaves = Until someone leaves
taking_all_nine_tricks = Taking all nine tricks
adds_two_stakes = Adds two stakes
doubles_the_stakes = Doubles the stakes
card_set = Card set
turn_limit = Turn limit
finished = Finished
your_seat_is_kept = Your seat is kept
seats_are_kept = Seats are kept
seats_taken = { $count } of { $seats } seated
watch = Watch
in_play = In play
won_by_names = Won by { $names }
empty = Empty

## Finding players

you_are_looking = You are looking for a game of { $game } in another tab or on another device.
stop_that_search = Stop that search
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } waiting)
    }
terms_of_a_seek =
    { $game ->
        [mei] One duel
       *[mediatore] Four deals
    }, with a minute for each move, and no stakes. The game starts as soon as there are enough players.
nobody_else_is_waiting_for_game = Nobody else is waiting for { $game }.
count_waiting = { $count } waiting
join_with_terms = Join: { $terms }
join = Join
the_search_has_ended = The search has ended
no_connection = No connection
looking_for_players = Looking for players
this_page_lost_touch = This page lost touch with the server, so nobody was matched with you.
it_was_cancelled = It was cancelled.
offline_while_seeking = The server does not answer. After { $seconds } seconds of that, you no longer count as waiting.
seekers_waiting =
    { $count } of { $seats } players { $count ->
        [one] is
       *[other] are
    } waiting, counting you. Keep this page open.
look_again = Look again
change_the_search = Change the search
you_are_already_looking = You are already looking for a game, in another tab or on another device.
replace_your_other_search = Replace your other search?
replace_the_search = Replace it
go_to_that_game = Go to that game
look_for_another = Look for another
its_clock_keeps_running = Its clock keeps running, and a player who runs out of time ranks last.
you_are_in_a_rated = You are in a rated game already
rated_the = Rated: the result changes my rating
find_a_game = Find a game
waiting_now = Waiting now
it_is_quiet_just_now = It is quiet just now. House bots are always ready, for a casual game.
play_bots_instead = Play bots instead
cancel = Cancel
seek_not_cancelled = With no connection your search cannot be cancelled. You can still be seated at a table for { $seconds } seconds.

## Tables

your_turn_at_game = Your turn at { $game }
this_browser_blocks_notifications_from_mazzo = This browser blocks notifications from Mazzo. Allow them in its settings.
if_it_is_my_turn = If it is my turn while I look elsewhere
play_a_sound = Play a sound
show_a_notification = Show a notification
rated = Rated
casual = Casual
count_of_deals =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
no_fixed_length = no fixed length
all_nine_tricks_double_the_stakes = all nine tricks double the stakes
at_most_turns_turns = at most { $turns } turns
time_a_move = { $time } a move
no_clock = no clock
hours_left = { $hours } h
waiting_for_names = Waiting for { $names }\u2026
ready_warning = If anybody is not ready in time, the table ends.
absent = Absent
winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
the_result = The result
the_rematch = The rematch
rules_of_the_deal = Four players get nine cards each. Four more, the monte, lie face down. From high to low the ranks are 3, 2, Ace, Re, Cavallo, Fante, 7, 6, 5, 4. There are no trumps: follow suit if you can.
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more. The leader may add a true signal:
amount_a_stake = { $amount } a stake
pace_named =
    { $name ->
        [Relaxed] Relaxed
        [Quick] Quick
       *[Normal] Normal
    } pace
table_for_stakes = This table is for stakes: one stake is worth { $amount }. Nothing is dealt until everybody says that they are ready.
about_a_rated_table = Whoever leaves once the game has started, or runs out of time, ranks last.
the_last_move = The last move
moves = Moves
the_moves_so_far = The moves so far
show_earlier_moves = Show earlier moves
free_seat = Free seat
name_plays_through_application_which = { $name } plays through { $application }, which can see their cards.
a_draw = A draw
the_table_closed_with_no_result = The table closed with no result
you_win = You win!
you_have_given_up = You have given up your seat at the rematch, or are no longer in its book.
settle_up = Settle up
rematch = Rematch
replay_and_audit = Replay and audit
back_to_the_lobby = Back to the lobby
rules_of_the_points = An ace is worth a point. A 3, a 2 and each court card are worth a third. The last trick is worth a point, and takes the monte. Of the 11 points, 6 win. A bidder who gets the monte adds it to their hand, and discards four cards in its place. That is so in chiamo too. The highest bidder wins or loses these stakes:
rules_of_the_duel = Bring your opponent from 2000 life points to 0. You draw a card as your turn starts, unless you hold seven.
rules_of_a_turn = In a turn you may summon one Mei, put buffs under your Mei, and cast or set two spells or traps. Then attack once, or end the turn. In your first turn you must summon, may play one buff, and cannot attack.
rules_of_a_battle = A battle sets the attacker's ATK against the target's DEF. The weaker Mei goes to the graveyard, and its owner loses the difference. A tie loses both. With no Mei to defend, the whole ATK is lost in life points.
rules_of_buffs = A buff counts in one battle and is then spent. Cards that you set face down can answer an attack on you.
how_to_play_game = How to play { $game }
the_rules_of_game = The rules of { $game }
it_ends_the_game_for_everybody = It ends the game for everybody. Once cards are dealt, leaving does not save you from a loss.
leave_this_table = Leave this table?
leave_the_table = Leave the table
watching = Watching
reconnecting = Reconnecting\u2026
rules = Rules
leave = Leave
pace = Pace
decline_this_seat = Decline this seat?
it_is_then_open = It is then open to anybody who has the link.
decline_it = Decline it
declined = Declined.
cancel_this_table = Cancel this table?
it_closes_for_everybody = It closes for everybody, with no result.
cancel_the_table = Cancel the table
waiting_for_players = Waiting for players
kept_for_name = Kept for { $name }
stand_up = Stand up
seat_a_bot = Seat a bot
sit_down = Sit down
decline = Decline
cancel_this_table_button = Cancel this table
my_time_ran_out = Your time ran out, and a move was made for you. Three in a row lose your seat.

## Accounts

whoever_has_a_device = Whoever has a device that you lost can still use your account. Keep only those that you still have.
sign_out_your_other_devices = Sign out your other devices?
sign_out_those_ticked = Sign out those ticked
the_one_that_you_typed = The one that you typed is used up. Without a new one, losing this device loses the account.
get_a_new_recovery_code = Get a new recovery code?
get_a_new_code = Get a new code
the_link_has_not_signed = The link has not signed you in yet
try_again = Try again
this_account_has_been_deleted = This account has been deleted
this_device_is_signed_out = This device is signed out
sign_in_has_ended = Its sign-in as { $name } was ended, or has expired.
go_on_without_it = Go on without it
you_are_in_a_game = You are in a game whose clock keeps running.
only_other_devices =
    You have no recovery code. Only { $devices } can get you back, and if you have lost { $count ->
        [one] it
       *[other] them
    }, the account is gone for good.
no_other_device =
    No other device can manage this account. { $hasCode ->
        [yes] Only a recovery code will get you back, so get a new one unless you are sure that you saved it
       *[no] You will lose it for good
    }.
the_first_device = The first device
unnamed_token = Unnamed token
your_name_decks_and_tokens = Your name, decks and tokens are erased for good. Your past games stay for the others, with no name.
you_leave_your_books_so = You leave your books, so you must be square in each. If you are the treasurer of a book that has other members, first make one of them the treasurer, on the book's Members tab.
delete_your_account = Delete your account?
delete_it_for_good = Delete it for good
your_account_is_deleted = Your account is deleted.
renamed = Renamed.
account = Account
this_browser_was_signed = This browser was signed in with a limited link, and cannot change the account.
your_name = Your name
rename = Rename
recovery_code = Recovery code
about_the_recovery_code =
    It gets your account back if you lose every device. You have { $has ->
        [yes] one
       *[no] none
    }.
replace_my_recovery_code = Replace my recovery code
get_a_recovery_code = Get a recovery code
leaving = Leaving
signed_out = Signed out.
sign_out = Sign out
delete_my_account = Delete my account
a_qr_code_of_the_link = A QR code of the link
sign_in_link = Sign-in link
it_works_once_for_ten_minutes = It works once, for ten minutes. Whoever opens it becomes you.
scan_this_on_the_other_device = Scan this on the other device
can_do_everything = Can do everything
can_only_read = Can only read
powers_until = { $may }. Ends on { $time }
end_this_token = End this token?
whatever_uses_name_is_signed_out = Whatever uses \u201C{ $name }\u201D is signed out.
end_it = End it
the_token_has_ended = The token has ended.
copy_it_now = Copy it now: it is not shown again
the_new_token = The new token
devices_and_tokens = Devices and tokens
last_used_on_time = Last used on { $time }
not_used_yet = Not used yet
this_browser = This browser
end_name = End { $name }
end = End
sign_in_on_another_device = Sign in on another device
a_token_for_a_bot = A token for a bot
its_name = Its name
my_bot = My bot
it_ends = It ends
when_i_end_it = When I end it
in_a_week = In a week
in_90_days = In 90 days
it_can_read_all = It can read all that you can, your cards too. It may also:
make_the_token = Make the token
i_have_saved_it = I have saved it
the_one_that_you_have = The one that you have stops working at once.
replace_your_recovery_code = Replace your recovery code?
replace_it = Replace it
keep_it_somewhere_safe_outside = Keep it somewhere safe, outside this browser. It signs you in once, and is not shown again.
your_recovery_code = Your recovery code
keep_your_account = Keep your account
if_this_browser_forgets = If this browser forgets you, your games, decks and books go with it. A recovery code gets them back.
not_now = Not now
a_mac = a Mac
name_of_a_device = { $browser } on { $system }
a_browser = A browser
a_device = a device
switch_accounts = Sign out of { $name }, to use { $other }?
signed_in_as_name = Signed in as { $name }.
you_are_signed_in = You are signed in
go_to_the_lobby = Go to the lobby
who_is_playing = Who is playing?
continue = Continue
played_here_before = Played here before?
on_a_device = On a device that is signed in, open Account and choose \u201CSign in on another device\u201D. Or:
recovery_code_or_token = Recovery code or token
sign_in = Sign in
guest = Guest { $number }
registration_key = Registration key
this_browsers_token_ends_wherever = This browser's token ends, wherever else it is used too. Decks that are not saved are lost.
get_a_recovery_code_first = Get a recovery code first
sign_out_anyway = Sign out anyway
saved_so_sign_out = I have saved it. Sign out
sign_out_question = Sign out?
this_browser_can_forget = This browser can forget your token, but that does not end it. With no other, you lose the account.
the_server_did_not_answer = The server did not answer
forget_it_here = Forget it here
play_with_no_stakes = Play with no stakes, and keep decks
play_for_stakes_and_write = Play for stakes, and write in books
manage_this_account_and_its_tokens = Manage this account and its tokens
quoted = \u201C{ $text }\u201D

## Mei

start_a_new_deck = Start a new deck
change_this_deck = Change this deck
list_for_a_saved_deck =
    The saved deck \u201C{ $name }\u201D is open.{ $edited ->
        [yes] { " " }Your unsaved changes to it are lost either way.
       *[no] { "" }
    }
which_deck_is_this_list_for = Which deck is this list for?
overwrite_it = Overwrite it
both_the_name = Both the name and the cards differ from those of the saved deck \u201C{ $name }\u201D.
overwrite_the_saved_deck = Overwrite the saved deck?
name_of_the_new_deck = Name of the new deck
deck_stays = \u201C{ $name }\u201D stays as it was saved.
save_as_a_new_deck = Save as a new deck
save_it = Save it
open_a_deck = Open a deck
my_decks = My decks
my_decks_of_other_sets = My decks of other sets
copy_a_ready_made_deck = Copy a ready-made deck
new = New
save_as = Save as\u2026
open_the_newer_version = Open the newer version
size_of_a_deck =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
legal_deck_sizes = of 36 to 55
state_of_a_deck =
    { $state ->
        [saved] \u201C{ $name }\u201D is saved
        [edited] Editing \u201C{ $name }\u201D: changes not saved
        [changed] \u201C{ $name }\u201D was changed on another device
        [deleted] \u201C{ $name }\u201D was deleted on another device: not saved
       *[new] A new deck, not saved
    }
back_from_the_builder =
    Back to the { $page ->
        [find] search
       *[tables] table
    }
the_list_has_changed_since = The list has changed since these faults were found. Read it again.
only_part_of_the_list = Only part of the list is read.
every_line_is_read_but = Every line is read, but the deck is not legal yet.
and_count_more = And { $count } more.
name_of_a_copy = { $name } (copy)
face_down = face down
name_of_a_slot =
    { $zone ->
        [buff] Buff
        [spell] Spell
       *[mei] Mei
    } { $number }
side_of_the_field =
    { $far ->
        [yes] Far
       *[no] Near
    } side: { $name }
play_a_buff =
    Face { $face ->
        [down] down
       *[up] up
    }
shape =
    { $shape ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
ready_for_the_duel = Ready for the duel?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacks your { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) attacks you directly!
may_summon = summon
may_play_spells =
    play { $count } { $count ->
        [one] spell or trap
       *[other] spells or traps
    }
turn_with_moves = Turn { $turn }. Pick a marked card. You can still { $moves }.
turn_without_moves = Turn { $turn }. Nothing is left to play: end the turn.
changed_figures = { $figures } now, { $printed } as printed.
about_attacking = ATK against DEF: the weaker Mei falls. Attacking ends your turn.
about_setting =
    { $castable ->
        [yes] Cast it now, or set
       *[no] It has no use right now, but you can set
    } it for later.
buffs = Buffs
spells = Spells
traps = Traps
one_name_fewer = One { $name } fewer
one_name_more = One { $name } more
my_deck = My deck
replace_your_unsaved_deck = Replace your unsaved deck?
your_changes_to_name_will = Your changes to { $name } will be lost.
keep_both = Keep both
delete_this_deck = Delete this deck?
name_leaves_your_saved_decks = { $name } leaves your saved decks.
delete_it = Delete it
deleted = Deleted. Save it again to undo that.
deck_builder = Deck builder
choose = Choose\u2026
deck_name = Deck name
delete = Delete
duel_a_bot_with_it = Duel a bot with it
this_deck = This deck
save_deck = Save deck
starter = Starter
your_deck = Your deck
build_a_deck = Build a deck
the_duel = The duel
hand_of = { $name }'s hand
back = Back
pick_a_target = { $verb }: pick a green card.
a_card_in_your_graveyard = A card in your graveyard
notices = Notices
the_list_is_read = The list is read.
no_card_in_that_list = No card in that list could be read, so the deck is as it was.
or_paste_a_list = Or paste a list
read_the_list = Read the list
a_face_down_card = A face-down card
cards_in_hand = Hand { $hand_size }
cards_in_deck = Deck { $deck_size }
life = life
cards_in_graveyard = Graveyard { $length }
graveyard_of = { $name }'s graveyard
the_face_down_card = the face-down card
summon = Summon
set_face_down = Set face down
cast = Cast
activate = Activate
attack_directly = Attack directly
attack = Attack
end_turn = End turn
let_the_battle_happen = Let the battle happen
it_was_saved_on_another = It was saved on another device after you opened it here.
this_deck_has_changed = This deck has changed
replace_that_version = Replace that version
throw_first = Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.
pick_a_marked_face_down = Pick a marked face-down card to answer.
no_face_down_card = No face-down card of yours can answer.
summon_first = Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.
play_buffs = play buffs
use_a_set_card = use a set card
attack_with_a_mei = attack with a Mei on your field
it_goes_under_a_mei = It goes under a Mei of yours: face down hides it.
it_is_not_your_turn = It is not your turn to play it.
it_is_used_by_itself = It is used by itself, in a battle.
it_has_nothing_to_act = It has nothing to act on now.
only_a_face_down_spell = Only a face-down spell or trap can answer an attack.
nobody_attacks_in_their_first_turn = Nobody attacks in their first turn.
you_have_summoned = You have summoned in this turn already.
your_three_mei_slots_are_full = Your three Mei slots are full.
both_your_spell_slots_are_full = Both your spell slots are full.
you_have_played_two_spells = You have played two spells or traps in this turn.
your_first_turn_allows_only = Your first turn allows only one buff.
each_of_your_mei = Each of your Mei has a buff already.
it_needs_a_mei = It needs a Mei on your field.
part_of_a_file = { $kind }
spell_or_trap = { $kind }
continuous = continuous

## Books

how_to_verify_a_book = To trust nobody, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
in_all_you_owe_amount = In all, you owe { $amount }.
in_all_you_are_owed_amount = In all, you are owed { $amount }.
about_consent = Without this, the treasurer can charge any member without asking. Once it is on, it stays on.
invitation_to_a_book = An invitation to \u201C{ $name }\u201D
facts_of_a_book =
    This book has { $count } { $count ->
        [one] member
       *[other] members
    }, and is kept in { $currency } by { $treasurer }.
what_a_book_is = A book is a group's running account of stakes. Its members see each other's names and balances. You can leave whenever you are square.
wins_and_losses_differ =
    That is { $amount } more { $moreWon ->
        [yes] won than lost
       *[no] lost than won
    }. They must be equal.
won_or_lost_by =
    { $name } { $way ->
        [won] won
       *[lost] lost
    }
about_a_write_off = { $from } owes { $to } { $amount }. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.
from_pays_to_amount = { $from } pays { $to } { $amount }
part_to_be_confirmed = Of that, { $amount } is to be confirmed
to_undo_line = To undo { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } it
withdraw_or_reject_this =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } this?
the_book_is_now_called_name = The book is now called \u201C{ $name }\u201D.
another_device_has_changed_this = Another device has changed this
replace_that_with_mine = Replace that with mine
this_cannot_be_undone = This cannot be undone.
undoes_line = Undoes { $line }
the_treasurer_can_charge_any = The treasurer can charge any member without asking, so the members must trust them.
kind_of_line =
    { $kind ->
        [payment] Payment
        [payment-reversal] Payment reversed
        [reversal] Line reversed
        [dispute] Dispute
        [result] Game played elsewhere
       *[adjustment] Adjustment
    }
written_off = Written off: the account was deleted
round_round_of_a_table = Round { $round } of a table
reference_to_a_line = \u201C{ $title }\u201D ({ $time })
the_same_is_already_waiting = The same is already waiting for approval.
the_same_was_entered_on_time = The same was entered on { $time }.
balances = Balances
each_members_balance = Each member's balance
player = Player
won = Won
balance = Balance
tag_for_you = you
treasurer = treasurer
tables = Tables
none_yet = None yet.
show_earlier_tables = Show earlier tables
is_the_book_right = Is the book right?
checking_every_line_and_every_table = Checking every line and every table\u2026
book_is_sound = Yes, by the server's own check: every line keeps the book's rules, and every table was fair.
book_is_not_proved = Not proved: a check failed, or a table is missing.
the_checks = The checks
download_the_bundle = Download the bundle
download_a_receipt = Download a receipt
owed = Owed
lines = Lines
add_a_game = Add a game
members = Members
audit = Audit
new_table_in_this_book = New table in this book
this_book = This book
you_are_no_longer = You are no longer a member of this book.
this_book_is_closed = This book is closed, and has no members.
no_longer_a_member = No longer a member
closed = Closed
proposals_waiting_to_approve = { $proposals_waiting } to approve
waiting_for_your_approval = Waiting for your approval
older_books = Older books
my_books = My books
a_book_is_a_groups = A book is a group's running account. Mazzo keeps accounts and moves no money.
my_lines_in_all_my_books = My lines in all my books
open_a_book = Open a book
name = Name
thursday_club = Thursday club
open_book = Open book
that_invite_link_does_not_work = That invite link does not work. Ask a member for a new one.
join_the_book = Join the book
invite_link = Invite link
this_book_needs_a_treasurer = This book needs a treasurer
its_treasurer_has_deleted_their_account = Its treasurer has deleted their account. Any member can take over, and nobody can join until one does.
become_the_treasurer = Become the treasurer
you_then_run_the_book = You then run the book: its settings, its members and its invite link. Agree on it with the others first.
you_are_the_treasurer = You are the treasurer.
make_treasurer = Make treasurer
they_then_run_the_book = They then run the book, and only they can hand it back.
name_is_the_treasurer = { $name } is the treasurer.
remove = Remove
they_lose_the_book = They lose the book and its tables, and the invite link is replaced. Their balance stays: { $balance }.
name_is_removed = { $name } is removed.
close_this_book = Close this book
everybody_must_be_square = Everybody must be square. You leave it, and nobody can join it again. You keep your own lines, so download the whole statement first if you want it.
the_book_is_closed = The book is closed.
leave_this_book = Leave this book
you_must_be_square = You must be square. You keep your own lines, and need an invite to come back.
you_have_left_the_book = You have left the book.
newcomers = Newcomers
the_book_is_closed_to_newcomers = The book is closed to newcomers.
anybody_who_has_the_invite = Anybody who has the invite link can join.
get_a_new_link = Get a new link
any_earlier_link_stops_working = Any earlier link stops working.
there_is_a_new_invite_link = There is a new invite link.
close_to_newcomers = Close to newcomers
nobody_can_join_until = Nobody can join until you get a new link. Its members go on as before.
closed_to_newcomers = Closed to newcomers.
settings = Settings
fill_in_what_name_won = Fill in what { $name } won or what they lost, not both.
fill_in_who_won = Fill in who won and who lost.
propose_this = Propose this?
propose_it = Propose it
a_game_played_elsewhere = A game played elsewhere
what_it_was = What it was
another_game = Another game
no_game = No game: an adjustment
when = When
description = Description
at_annas_kitchen_table = At Anna's kitchen table
in_unit = In { $unit }
lost = Lost
propose = Propose
counts_once_confirmed = { $what }. It counts once { $name } confirms it.
ask_for_this_to_be_confirmed = Ask for this to be confirmed?
ask = Ask
record_this_payment = Record this payment?
record_it = Record it
recorded_on_time = Recorded on { $time }: { $what }.
write_off_this_debt = Write off this debt?
write_it_off = Write it off
the_debt_is_written_off = The debt is written off.
write_off = Write off
deleted_account = Deleted account
to_be_confirmed = To be confirmed
i_have_paid = I have paid
mark_as_paid = Mark as paid
who_should_pay_whom = Who should pay whom
everybody_is_square = Everybody is square.
record_another_amount = Record another amount
paid_by = Paid by
paid_to = Paid to
amount_in_unit = Amount in { $unit }
note = Note
optional = Optional
record_payment = Record payment
played_on_date = Played on { $date }
proposed_by = From { $name }, { $time }
you_confirm_that_you_got_cost = You confirm that you got { $cost }
it_costs_you_cost = It costs you { $cost }
approve_this = Approve this?
approve_it = Approve it
approved = Approved. It still waits for { $names }.
it_is_entered_in_the_book = It is entered in the book.
it_will_not_be_entered = It will not be entered.
waiting_for_you = Waiting for you
waiting_for_approval = Waiting for approval
withdraw = Withdraw
reject = Reject
cannot_be_entered = Cannot be entered: it names a deleted account
waits_for_names = Waits for { $names }
approve = Approve
entered_in_another_way = Entered in another way, or a player in it deleted their account
withdrawn = Withdrawn
rejected_by_name = Rejected by { $name }
not_entered = Not entered
show_earlier_proposals = Show earlier proposals
always_need_consent = Always need consent?
turn_it_on = Turn it on
saved = Saved.
highest_stake_in_unit = Highest stake, in { $unit }
no_limit = No limit
save = Save
always_need_the_consent = Always need the consent of those whom a line costs
download_spreadsheet = Download spreadsheet
download_csv = Download CSV
statement = Statement
from = From
until = Until
you_ask_to_undo_it = You ask to undo it.
dispute_this_line = Dispute this line?
dispute_it = Dispute it
what_is_wrong_with_it = What is wrong with it?
no_reason_given = No reason given
that_will_be_owed_again = That will be owed again.
reverse_this_payment = Reverse this payment?
reverse_it = Reverse it
the_payment_is_reversed = The payment is reversed.
reversed = Reversed
disputed = Disputed
reverse = Reverse
dispute = Dispute
by_name = By { $name }
approved_by_names = Approved by { $names }
show_earlier_lines = Show earlier lines
balances_at_both_ends = Balances at both ends of the period
opening = Opening
closing = Closing
you = You
tag_for_a_deleted_account = deleted account
former_member = former member
a_stake_is_at_most_amount = A stake is at most { $amount }.
a_stake_can_be_any_amount = A stake can be any amount.
nobody_can_be_made = Nobody can be made to owe what they did not play for or agree to, not even by the treasurer.
another_member = Another member
a_payment = { $from } paid { $to } { $amount }
that_takes_effect_once_all = That takes effect once all who lose by it have approved.
that_costs_only_you_so = That costs only you, so it takes effect at once.
proposed = Proposed. It waits for { $names }.
repeat_of_an_attempt = If that was your attempt that got no answer, repeating it counts only once.
counts_twice = This would count a second time.

## My games

i_won =
    You { $count ->
        [one] won
       *[other] shared the win
    }
others_won = { $names } won
no_winner =
    { $reason ->
        [cancelled] Cancelled
        [never_filled] Never started
        [completed] A draw
       *[other] No result
    }
count_of_stakes =
    { $figure } { $count ->
        [one] stake
       *[other] stakes
    }
any = Any
my_games = My games
filters = Filters
game = Game
played_with = Played with
book = Book
no_finished_game_fits = No finished game fits.
loading = Loading\u2026
download_them_all = Download them all
press_a_game_to_replay_it = Press a game to replay it.
show_earlier_games = Show earlier games

## Mediatore

call_this_card = Call the { $card }?
call_it = Call it
score_heading =
    Score{ $count ->
        [0] { "" }
        [one] , over { $count } deal
       *[other] , over { $count } deals
    }
deal = Deal
part_with_a_card =
    { $phase ->
        [give] Give
       *[discard] Discard
    } the { $card }
name_of_a_suit =
    { $suit ->
        [D] denari (coins)
        [C] coppe (cups)
        [S] spade (swords)
       *[B] bastoni (clubs)
    }
discard_alone = The card that you called was in the monte, so you play alone. Discard { $count } cards into the monte.
discard =
    Discard { $count }{ $count ->
        [4] { "" }
       *[other] { " " }more
    } { $count ->
        [one] card
       *[other] cards
    } into the monte. Whoever takes the last trick gets their points.
ready_for_a_deal =
    Ready for the { $round ->
        [0] first
       *[other] next
    } deal?
signal_knock = knock
signal_fly = fly
signal_stroke = stroke
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Ace
       *[other] { $rank }
    } of { $suit }
which_deal =
    Deal { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }of { $deals }
    }
the_card_table = The card table
takes_it = Takes it
the_monte_shown = The monte, shown
monte = Monte
deck = Deck
called = Called: { $card }
from_the_monte = From the monte
in_the_monte = In the monte
last_trick = Last trick: { $name }
dealer = Dealer
pass = Pass
partner = Partner
giver = Giver
points_in_short = pt
show_earlier_deals = Show earlier deals
the_score_sheet = The score sheet
total = Total
pick_a_card_in_your_hand = Pick a card in your hand
signal_with_your_lead = Signal with your lead
no_signal_to_the_others_optional = No signal to the others (optional)
hand = Hand
where_to_cut = Where to cut
cut_at_at = Cut at { $at }
wins_or_loses_pays = wins or loses { $pays }
ready = Ready
high_to_low = High to low: 3, 2, A, R, C, F, 7 to 4.
cut_the_deck_before_the_deal = Cut the deck before the deal. One place is as good as another.
bid_if_you_can_take = Bid if you can take 6 of the 11 points, or pass. 3s, 2s and aces are strong. The monte is 4 spare cards.
call_a_partner = Call a card that you lack, such as a 3, the highest. Its holder becomes your secret partner.
call_a_card = Call a card that you lack, such as a 3, the highest. Its holder must hand it to you.
give_name_one_card = Give { $name } one card, in return for the one that you called.
you_lead = You lead: play any card. The highest of its suit takes the trick. { $order }
follow_suit = Follow suit: play one of your { $suit }. { $order }
you_have_no_suit_so = You have no { $suit }, so play any card. It cannot take the trick.
not_your_turn = It is not your turn. { $prompt }
no_card_is_played_yet = No card is played yet. { $prompt }
the_card_cannot_be_played = The { $card } cannot be played: you hold { $suit }, and must follow suit.
a_signal_must_be_true = A signal must be true, and \u201C{ $signal }\u201D is not, after the { $card }.
chiamo_pays = 5, or 12 alone
chiamo_means = Call a card: its holder is your secret partner.
mediatore_pays = 22 or 24
mediatore_means = Alone, with the monte and a card that you call.
solo_means = Alone, with the monte.
solissimo_means = Alone. You only look at the monte.
arcisolissimo_means = Alone. Nobody sees the monte.
knock_means = play your highest and lead it back
fly_means = I have no more of this suit
stroke_means = I have one or two low ones left

## Ratings

rated_games =
    { $games } rated { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating_from_games = { $rating } from { $games }
this_game_has_changed_no_rating = This game has changed no rating.
ratings = Ratings
about_the_question_mark = A ? marks a provisional rating.
provisional = Provisional
games = Games
show_provisional_ratings = Show provisional ratings
a_rating_is_provisional = A rating is provisional, and has a ?, until enough games have settled it.
nobody_has_finished_a_rated = Nobody has finished a rated game of { $game } yet.
nobody_has_an_established_rating = Nobody has an established rating at { $game } yet.
show_more_players = Show more players
my_profile = My profile
no_rated_game_yet = No rated game yet.
recent_games = Recent games
none_that_you_can_see = None that you can see.
show_more_games = Show more games
the_rating_went_from_start = The rating went from { $start } to { $rating }. The last game changed it by { $change }.

## Replays

how_to_verify_a_table = To trust nobody, download the export and run { $command } on it.
no_card_was_dealt = No card was dealt at this table, so there is nothing to replay.
round_and_deal = { $round }: deal { $deal }
round_without_a_deal = { $round }: not scored
link_with_an_invite = This table is private. The link holds its invite, so whoever has the link sees the whole table. The address in your browser's bar does not.
link_without_an_invite = This table is private, so the link works only for its players and the members of its book. Ask a player for one that works for anybody.
life_points = Life points
stakes = Stakes
title_over_the_game = { $title } over the game. The list below gives them at this move.
passed = Passed:
failed = FAILED:
checking = Checking\u2026
was_it_fair = Was it fair?
fair = Fair: every check passed. No shuffle or move was changed.
not_proved = Not proved: a check failed.
checked_by_this_browser = Checked by this browser
no_webcrypto = Nothing: browsers offer WebCrypto only over https or on localhost.
the_servers_audit = The server's audit
download_the_export = Download the export
game_replay = { $game } replay
replay_controls = Replay controls
first_move = First move
previous_move = Previous move
pause = Pause
play = Play
next_move = Next move
last_move = Last move
move_step_of_length = Move { $step } of { $length }
round = Round
seen_by = Seen by
all_hands = All hands
share = Share
link_to_this_move = Link to this move
event_version_does_not_match = Event { $version } does not match its hash.
the_hash_chain_of_length = The hash chain of { $length } events is whole.
seed_is_wrong = Round { $round }'s seed does not lead back to the commitment.
every_seed_leads_back = Every seed leads back to the commitment that was made before anyone sat down.

## Card sets

faults_in_a_sheet =
    { $file } has { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend{ $more ->
        [yes] , of which the first are shown
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] card
       *[other] cards
    }, with no fault{ $notes ->
        [yes] , but read the notes below
       *[no] { "" }
    }.
file_not_text = The file is { $why }.
every_card_has_both = Every card has both. Its kind is mei, buff, spell or trap.
for_a_mei = For a Mei. A buff raises one of the two.
for_a_spell_or_trap = For a spell or trap. At most one may need a target.
yes_for_a_spell = Yes, for a spell that stays in play. It has only aura and upkeep.
a_ready_made_deck = A ready-made deck of 36 to 55 cards, with each card's copies.
life_points_and_cards = Life points and cards.
a_meis_attack_and_defense = A Mei's attack and defense, for this turn. Or: opponent.
an_opposing_card = An opposing card. Or: buff, spell.
a_mei_goes_back = A Mei goes back to the hand. Or: own.
from_your_graveyard_a_mei = From your graveyard, a Mei to the field or a card to your hand.
ends_the_attack_on_you = Ends the attack on you.
changes_every_mei_of_that_side = Changes every Mei of that side.
as_each_of_your_turns_starts = As each of your turns starts. Or: damage.
how_to_write_a_card = How to write a card
columns = Columns
rows_above_the_header = Rows above the header can give the set's name and max_copies. A row or column that starts with # is a comment.
effects = Effects
nothing_is_saved_yet = Nothing is saved yet.
duel_a_friend = Duel a friend
duel_a_bot = Duel a bot
download = Download
link_to_share = Link to share
that_file_is_over_1_mb = That file is over 1 MB. Take any pictures out of it, or save it as CSV.
untitled = Untitled
the_set_is_saved = The set is saved.
name_leaves_your_list = { $name } leaves your list. Its link, and the decks and games that use it, go on working.
remove_this_set = Remove this set?
remove_it = Remove it
removed = Removed.
design_a_card_set = Design a card set
write_one_card_on_each = Write one card on each row of a spreadsheet. You see how they look before anything is saved.
download_a_template = Download a template
download_the_starter_set = Download the starter set
your_sheet = Your sheet
my_sets = My sets
remove_name = Remove { $name }
choose_it_again_or_another = Choose it again, or another
save_this_set = Save this set
`,it:`## Every page

language_name = Italiano
language = Lingua
points =
    { $count ->
        [one] punto
       *[other] punti
    }
my_balance =
    { $side ->
        [debt] Devi { $amount }
        [credit] Ti spettano { $amount }
       *[square] Sei in pari
    }
a_balance =
    { $side ->
        [debt] deve { $amount }
        [credit] deve avere { $amount }
       *[square] in pari
    }
not_an_amount =
    Scrivi un importo in { $unit } maggiore di zero, { $decimals ->
        [0] senza decimali
       *[other] con al massimo { $decimals } decimali
    }, ad esempio { $example }.
main = Principale
decks = Mazzi
books = Registri
working = Un momento\u2026
dismiss = Chiudi l\u2019avviso
how_it_went = Com\u2019\xE8 andata
done = Fatto
currency = Valuta
points_no_money = Punti, senza denaro
that_did_not_work = Non ha funzionato
copied = Copiato
copy = Copia
close = Chiudi
the_page_loads_again = La pagina viene ricaricata, e ci\xF2 che hai scritto nei suoi moduli va perso.
change_the_language_now = Cambiare lingua adesso?
change_it = Cambiala

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = Il link o il codice \xE8 sbagliato, scaduto o gi\xE0 usato. Chiedine uno nuovo.
refused_unauthenticated = L\u2019accesso di questo browser non \xE8 pi\xF9 valido.
refused_insufficient_scope = Questo browser \xE8 entrato con un link limitato, che non lo permette.
refused_registration_closed = Questo server richiede una chiave di registrazione. Chiedila a chi lo gestisce.
refused_forbidden = Non hai il permesso di farlo.
refused_not_found = Non c\u2019\xE8 pi\xF9.
refused_no_such_player = Questo account non esiste. Potrebbe essere stato eliminato.
refused_no_such_table = Questo tavolo non esiste, oppure \xE8 privato. Chiedi il link di invito a chi ci gioca.
refused_no_such_book = Questo registro non esiste, oppure non ne fai parte. Chiedi il link di invito a un membro.
refused_no_such_listed_card_set = Questo set di carte non esiste.
refused_seat_reserved = I posti liberi sono riservati ad altre persone.
refused_members_only = A questo tavolo siedono solo i membri del suo registro.
refused_stake_too_high = Il registro non ammette pi\xF9 la posta di questo tavolo.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Quel posto \xE8 appena stato preso.
refused_table_full = { refused_seat_taken }
refused_already_seated = Hai gi\xE0 un posto a questo tavolo.
refused_not_seated = Non hai un posto a questo tavolo.
refused_already_started = La partita \xE8 iniziata, quindi non si pu\xF2 annullare.
refused_stale_decision = La partita \xE8 andata avanti. Guardala di nuovo.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = Questo tavolo \xE8 concluso.
refused_table_not_finished = Non c\u2019\xE8 niente da rivedere finch\xE9 un giro non \xE8 finito.
refused_invalid_deck = Questo mazzo non si pu\xF2 usare qui. Scegline un altro.
refused_player_in_round = Hai una partita in corso. Prima finiscila o lasciala.
refused_member_in_play = Una partita di questo registro \xE8 ancora in corso. Aspetta che finisca.
refused_hand_over_before_deleting = Tieni la cassa di un registro che ha altri membri. Aprilo da Registri e affida prima la cassa a un altro membro.
refused_still_treasurer = Prima affida la cassa a un altro membro.
refused_settle_before_deleting = Hai ancora un debito o un credito in un registro. Prima saldalo.
refused_other_members = Ora il registro ha altri membri, quindi non si pu\xF2 chiudere.
refused_player_deleted = Riguarda un account eliminato, quindi non si pu\xF2 pi\xF9 registrare.
refused_not_entitled = Pu\xF2 registrarlo solo chi ci rimette, oppure chi tiene la cassa se non ci guadagna.
refused_consent_needed = In questo registro pu\xF2 registrarlo solo chi ci rimette.
refused_write_off_too_large = Nel frattempo il debito \xE8 cambiato. Guardalo di nuovo.
refused_overpayment = \xC8 pi\xF9 del debito di chi paga, o pi\xF9 del credito di chi riceve.
refused_pays_themselves = Non si paga a s\xE9 stessi. Scegli due membri diversi.
refused_proposal_closed = Nel frattempo la proposta \xE8 stata registrata, respinta o ritirata.
refused_already_reversed = La voce \xE8 gi\xE0 stata stornata.
refused_changes_no_balance = Non cambierebbe nessun saldo.
refused_balance_too_large = Porterebbe un saldo oltre il massimo che un registro pu\xF2 contenere.
refused_in_the_future = La data \xE8 nel futuro.
refused_range_backwards = Il periodo finisce prima di iniziare.
refused_precondition_failed = Nel frattempo \xE8 cambiato su un altro dispositivo. Prima riaprilo.
refused_too_large = \xC8 troppo lungo per essere inviato.
refused_rate_limited = Troppe richieste insieme. Aspetta un minuto e riprova.
refused_field_amount = L\u2019importo \xE8 troppo piccolo o troppo grande.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Scrivi un nome, su una sola riga.
refused_invalid_request = Uno dei dati inseriti non \xE8 valido. Controllalo e riprova.

## Requests

erased_name = (nome cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }
you_have_signed_out = L\u2019account \xE8 stato disconnesso.
the_server_could_not_do_that = Il server non \xE8 riuscito a farlo.
downloaded = File scaricato.
there_were_too_many_requests = Ci sono state troppe richieste insieme.
the_server_did_not_answer_sentence = Il server non ha risposto.
that_may_or_may_not = Non si sa se l\u2019operazione \xE8 riuscita. Puoi riprovare senza rischi: conter\xE0 una volta sola.
try_again_in_a_moment = Riprova tra un momento.

## The lobby

your_turn = Tocca a te
rated_table_needs =
    Un tavolo classificato richiede un tempo per ogni mossa{ $game ->
        [mei] { "" }
       *[mediatore] { " " }e un numero di smazzate
    }.
invited_by = Invito di { $name }
invitations = Inviti
show_more_invitations = Mostra altri inviti
lobby = Sala
welcome_name = Ciao, { $name }
pull_up_a_chair = Prendi una sedia
two_card_games_against_friends = Due giochi di carte, con gli amici o contro i bot della casa. Ogni smazzata si pu\xF2 dimostrare regolare.
play_game = Gioca a { $game }
a_trading_card_duel_for_two = Un duello di carte collezionabili, in due
tricks_and_secret_partners_for_four = Prese e compagni segreti, in quattro
find_players = Cerca una partita
new_table_with_friends = Nuovo tavolo con gli amici
mediatore_rules = Regole del Mediatore
mei_rules = Regole di Mei
leaderboards = Classifiche
design_cards = Crea carte
my_tables = I miei tavoli
all_my_games = Tutte le mie partite
you_have_not_sat_down_yet = Non hai ancora preso posto a un tavolo.
show_more_of_my_tables = Mostra altri miei tavoli
open_tables = Tavoli aperti
nobody_else_has_a_table_open = Non ci sono altri tavoli aperti.
show_more_to_join = Mostra altri con posti liberi
show_more_to_watch = Mostra altri da guardare
the_page_is_still_loading = La pagina si sta ancora caricando. Riprova tra un momento.
that_is_more_players_than = Sono pi\xF9 persone dei posti a disposizione.
a_stake_in_this_book = In questo registro una posta vale al massimo { $amount }.
new_table = Nuovo tavolo
who_can_find_it = Chi pu\xF2 trovarlo
only_with_the_link = Solo chi ha il link
anyone = Chiunque
time_for_each_move = Tempo per ogni mossa
no_clock_unless_staked = Libero (con posta: 2 min)
no_book_unless_staked = Nessuno (nuovo con la posta)
one_stake_is_worth_in = Valore di una posta, in { $unit }
one_stake_is_worth = Valore di una posta
nothing = Niente: solo punteggio
table_name = Nome del tavolo
keep_seats_for = Riserva un posto a
rated_with_no_house_bots = Partita classificata, senza bot
mazzo_keeps_accounts_and_moves = Mazzo tiene i conti e non muove denaro. I bot della casa non giocano con una posta.
create_table = Crea il tavolo
deals = Smazzate
until_someone_leaves = Finch\xE9 qualcuno lascia
taking_all_nine_tricks = Il cappotto
adds_two_stakes = Aggiunge due poste
doubles_the_stakes = Raddoppia le poste
card_set = Set di carte
turn_limit = Limite di turni
finished = Concluso
your_seat_is_kept = Hai un posto
seats_are_kept = Posti riservati
seats_taken = { $count } su { $seats } al tavolo
watch = Guarda
in_play = In corso
won_by_names = Vittoria di { $names }
empty = Vuoto

## Finding players

you_are_looking = Stai cercando una partita di { $game } in un\u2019altra scheda o su un altro dispositivo.
stop_that_search = Ferma quella ricerca
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } in attesa)
    }
terms_of_a_seek =
    { $game ->
        [mei] Un duello
       *[mediatore] Quattro smazzate
    }, con un minuto a mossa e senza posta. Si comincia appena il tavolo \xE8 al completo.
nobody_else_is_waiting_for_game = Nessun altro \xE8 in attesa per { $game }.
count_waiting = { $count } in attesa
join_with_terms = Partecipa: { $terms }
join = Partecipa
the_search_has_ended = La ricerca \xE8 finita
no_connection = Nessuna connessione
looking_for_players = Ricerca in corso
this_page_lost_touch = La pagina ha perso il contatto col server, quindi non c\u2019\xE8 stato nessun abbinamento.
it_was_cancelled = \xC8 stata annullata.
offline_while_seeking = Il server non risponde. Dopo { $seconds } secondi cos\xEC, non risulti pi\xF9 in attesa.
seekers_waiting =
    { $count } { $count ->
        [one] persona
       *[other] persone
    } su { $seats } in attesa, contando te. Tieni aperta questa pagina.
look_again = Cerca di nuovo
change_the_search = Cambia la ricerca
you_are_already_looking = Stai gi\xE0 cercando una partita, in un\u2019altra scheda o su un altro dispositivo.
replace_your_other_search = Sostituire l\u2019altra ricerca?
replace_the_search = Sostituiscila
go_to_that_game = Vai a quella partita
look_for_another = Cercane un\u2019altra
its_clock_keeps_running = Il suo orologio continua a correre, e chi esaurisce il tempo finisce all\u2019ultimo posto della partita.
you_are_in_a_rated = Hai gi\xE0 una partita classificata in corso
rated_the = Classificata: il risultato cambia il mio rating
find_a_game = Trova una partita
waiting_now = In attesa ora
it_is_quiet_just_now = Ora c\u2019\xE8 poca gente. I bot della casa ci sono sempre, per un\u2019amichevole.
play_bots_instead = Gioca contro i bot
cancel = Annulla
seek_not_cancelled = Senza connessione la ricerca non si pu\xF2 annullare. Per { $seconds } secondi puoi ancora finire a un tavolo.

## Tables

your_turn_at_game = { $game }: tocca a te
this_browser_blocks_notifications_from_mazzo = Questo browser blocca le notifiche di Mazzo. Consentile nelle sue impostazioni.
if_it_is_my_turn = Se tocca a me mentre guardo altrove
play_a_sound = Emetti un suono
show_a_notification = Mostra una notifica
rated = Classificata
casual = Non classificata
count_of_deals =
    { $count } { $count ->
        [one] smazzata
       *[other] smazzate
    }
no_fixed_length = senza durata fissa
all_nine_tricks_double_the_stakes = il cappotto raddoppia le poste
at_most_turns_turns = al massimo { $turns } turni
time_a_move = { $time } a mossa
no_clock = senza orologio
hours_left = { $hours } h
waiting_for_names = In attesa di { $names }\u2026
ready_warning = Se qualcuno non risponde in tempo, il tavolo si chiude.
absent = Assente
winners =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono a pari merito { $names }
    }
the_result = Il risultato
the_rematch = La rivincita
rules_of_the_deal = Si gioca in quattro, e il mazziere d\xE0 nove carte a testa. Altre quattro, il monte, restano coperte. Dalla pi\xF9 alta alla pi\xF9 bassa le carte sono 3, 2, Asso, Re, Cavallo, Fante, 7, 6, 5, 4. Non c\u2019\xE8 briscola: se puoi, devi rispondere al seme.
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo chi \xE8 in coppia vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese \xE8 cappotto, e paga di pi\xF9. Chi \xE8 di mano pu\xF2 aggiungere un segnale, purch\xE9 sia vero:
amount_a_stake = { $amount } a posta
pace_named =
    Ritmo { $name ->
        [Relaxed] lento
        [Quick] veloce
       *[Normal] normale
    }
table_for_stakes = A questo tavolo c\u2019\xE8 una posta, che vale { $amount }. Le carte si danno solo quando ognuno ha detto \xABCi sono\xBB.
about_a_rated_table = Chi lascia il tavolo a partita iniziata, o esaurisce il tempo, finisce all\u2019ultimo posto della partita.
the_last_move = L\u2019ultima mossa
moves = Mosse
the_moves_so_far = Le mosse finora
show_earlier_moves = Mostra le mosse precedenti
free_seat = Posto libero
name_plays_through_application_which = { $name } gioca tramite { $application }, che pu\xF2 vedere le sue carte.
a_draw = Pareggio
the_table_closed_with_no_result = Il tavolo si \xE8 chiuso senza risultato
you_win = Hai vinto!
you_have_given_up = Hai rinunciato al tuo posto alla rivincita, oppure non fai pi\xF9 parte del suo registro.
settle_up = Regola i conti
rematch = Rivincita
replay_and_audit = Rivedi e verifica
back_to_the_lobby = Torna alla sala
rules_of_the_points = Un asso vale un punto. Un 3, un 2 e ogni figura valgono un terzo. L\u2019ultima presa vale un punto, e prende il monte. I punti sono 11, e con 6 si vince. Chi dichiara e ottiene il monte lo aggiunge alla sua mano, e scarta quattro carte al suo posto. Vale anche per il chiamo. Chi fa la dichiarazione pi\xF9 alta vince o perde queste poste:
rules_of_the_duel = Porta chi hai di fronte da 2000 punti vita a 0. All\u2019inizio del tuo turno peschi una carta, se non ne hai gi\xE0 sette.
rules_of_a_turn = In un turno puoi evocare un Mei, mettere potenziamenti sotto i tuoi Mei, e lanciare o coprire due magie o trappole. Poi attacchi una volta, oppure chiudi il turno. Nel primo turno devi evocare, puoi giocare un solo potenziamento e non puoi attaccare.
rules_of_a_battle = In battaglia si confrontano l\u2019ATK di chi attacca e la DEF del bersaglio. Il Mei pi\xF9 debole va al cimitero, e chi lo possiede perde la differenza. In caso di parit\xE0 cadono entrambi. Se non c\u2019\xE8 un Mei in difesa, si perde tutto l\u2019ATK in punti vita.
rules_of_buffs = Un potenziamento vale per una battaglia e poi si consuma. Le carte che metti coperte possono rispondere a un attacco contro di te.
how_to_play_game = Come si gioca a { $game }
the_rules_of_game = Le regole di { $game }
it_ends_the_game_for_everybody = La partita finisce per tutti. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
leave_this_table = Lasciare questo tavolo?
leave_the_table = Lascia il tavolo
watching = Stai guardando
reconnecting = Riconnessione\u2026
rules = Regole
leave = Lascia
pace = Ritmo
decline_this_seat = Rinunciare a questo posto?
it_is_then_open = Potr\xE0 prenderlo chiunque abbia il link.
decline_it = Rinuncia al posto
declined = Hai rinunciato al posto.
cancel_this_table = Chiudere questo tavolo?
it_closes_for_everybody = Si chiude per tutti, senza risultato.
cancel_the_table = Chiudi il tavolo
waiting_for_players = In attesa che il tavolo si riempia
kept_for_name = Riservato: { $name }
stand_up = Alzati
seat_a_bot = Aggiungi un bot
sit_down = Siediti
decline = Rinuncia
cancel_this_table_button = Chiudi questo tavolo
my_time_ran_out = Tempo scaduto: la tua mossa \xE8 stata automatica. Alla terza di fila perdi il posto.

## Accounts

whoever_has_a_device = Chi ha un dispositivo che hai perso pu\xF2 ancora usare il tuo account. Tieni solo quelli che hai ancora.
sign_out_your_other_devices = Disconnettere gli altri dispositivi?
sign_out_those_ticked = Disconnetti i selezionati
the_one_that_you_typed = Quello che hai inserito non vale pi\xF9. Senza uno nuovo, se perdi questo dispositivo perdi l\u2019account.
get_a_new_recovery_code = Creare un nuovo codice di recupero?
get_a_new_code = Crea un nuovo codice
the_link_has_not_signed = L\u2019accesso col link non \xE8 ancora riuscito
try_again = Riprova
this_account_has_been_deleted = Questo account \xE8 stato eliminato
this_device_is_signed_out = Questo dispositivo \xE8 disconnesso
sign_in_has_ended = Il suo accesso come { $name } \xE8 stato revocato, oppure \xE8 scaduto.
go_on_without_it = Continua senza questo account
you_are_in_a_game = Hai una partita in corso, e il suo orologio continua a correre.
only_other_devices =
    Non hai un codice di recupero. Puoi rientrare solo da { $devices }: se non { $count ->
        [one] lo
       *[other] li
    } hai pi\xF9, l\u2019account \xE8 perso per sempre.
no_other_device =
    Nessun altro dispositivo pu\xF2 gestire questo account. { $hasCode ->
        [yes] Potrai rientrare solo con un codice di recupero: se non hai la certezza di averlo salvato, creane uno nuovo
       *[no] Lo perderai per sempre
    }.
the_first_device = Il primo dispositivo
unnamed_token = Token senza nome
your_name_decks_and_tokens = Il tuo nome, i tuoi mazzi e i tuoi token vengono cancellati per sempre. Le partite passate restano agli altri, senza il tuo nome.
you_leave_your_books_so = Uscirai dai tuoi registri, quindi devi essere in pari in ognuno. Se tieni la cassa di un registro che ha altri membri, prima affidala a uno di loro, dalla scheda Membri.
delete_your_account = Eliminare il tuo account?
delete_it_for_good = Eliminalo per sempre
your_account_is_deleted = Il tuo account \xE8 stato eliminato.
renamed = Nome cambiato.
account = Account
this_browser_was_signed = Questo browser \xE8 entrato con un link limitato, e non pu\xF2 modificare l\u2019account.
your_name = Il tuo nome
rename = Cambia nome
recovery_code = Codice di recupero
about_the_recovery_code =
    Ti fa ritrovare l\u2019account se perdi tutti i dispositivi. { $has ->
        [yes] Ne hai uno
       *[no] Non ne hai
    }.
replace_my_recovery_code = Sostituisci il codice di recupero
get_a_recovery_code = Crea un codice di recupero
leaving = Uscita
signed_out = Disconnessione eseguita.
sign_out = Esci
delete_my_account = Elimina il mio account
a_qr_code_of_the_link = Un codice QR del link
sign_in_link = Link di accesso
it_works_once_for_ten_minutes = Funziona una volta sola, per dieci minuti. Chi lo apre entra nel tuo account.
scan_this_on_the_other_device = Inquadralo con l\u2019altro dispositivo
can_do_everything = Pu\xF2 fare tutto
can_only_read = Pu\xF2 solo leggere
powers_until = { $may }. Scadenza: { $time }
end_this_token = Revocare questo token?
whatever_uses_name_is_signed_out = Tutto ci\xF2 che usa \xAB{ $name }\xBB viene disconnesso.
end_it = Revocalo
the_token_has_ended = Il token \xE8 stato revocato.
copy_it_now = Copialo ora: non verr\xE0 pi\xF9 mostrato
the_new_token = Il nuovo token
devices_and_tokens = Dispositivi e token
last_used_on_time = Ultimo uso: { $time }
not_used_yet = Mai usato
this_browser = Questo browser
end_name = Revoca { $name }
end = Revoca
sign_in_on_another_device = Accedi su un altro dispositivo
a_token_for_a_bot = Un token per un bot
its_name = Nome del token
my_bot = Il mio bot
it_ends = Scade
when_i_end_it = Quando lo revoco
in_a_week = Tra una settimana
in_90_days = Tra 90 giorni
it_can_read_all = Pu\xF2 leggere tutto ci\xF2 che leggi tu, anche le tue carte. Inoltre pu\xF2:
make_the_token = Crea il token
i_have_saved_it = L\u2019ho salvato
the_one_that_you_have = Quello che hai smette subito di funzionare.
replace_your_recovery_code = Sostituire il codice di recupero?
replace_it = Sostituiscilo
keep_it_somewhere_safe_outside = Conservalo al sicuro, fuori da questo browser. Ti fa accedere una volta sola, e non verr\xE0 pi\xF9 mostrato.
your_recovery_code = Il tuo codice di recupero
keep_your_account = Non perdere il tuo account
if_this_browser_forgets = Se questo browser ti dimentica, perdi partite, mazzi e registri. Con un codice di recupero li ritrovi.
not_now = Non ora
a_mac = un Mac
name_of_a_device = { $browser } su { $system }
a_browser = Un browser
a_device = un dispositivo
switch_accounts = Uscire da { $name } per usare { $other }?
signed_in_as_name = Accesso eseguito come { $name }.
you_are_signed_in = Hai eseguito l\u2019accesso
go_to_the_lobby = Vai alla sala
who_is_playing = Chi gioca?
continue = Continua
played_here_before = Hai gi\xE0 giocato qui?
on_a_device = Su un dispositivo gi\xE0 connesso, apri Account e scegli \xABAccedi su un altro dispositivo\xBB. Oppure:
recovery_code_or_token = Codice di recupero o token
sign_in = Accedi
guest = Ospite { $number }
registration_key = Chiave di registrazione
this_browsers_token_ends_wherever = Il token di questo browser viene revocato, anche se \xE8 usato altrove. I mazzi non salvati vanno persi.
get_a_recovery_code_first = Prima crea un codice di recupero
sign_out_anyway = Esci comunque
saved_so_sign_out = L\u2019ho salvato. Esci
sign_out_question = Uscire?
this_browser_can_forget = Questo browser pu\xF2 dimenticare il tuo token, ma non revocarlo. Se non ne hai altri, perdi l\u2019account.
the_server_did_not_answer = Il server non ha risposto
forget_it_here = Dimenticalo qui
play_with_no_stakes = Giocare senza posta e salvare mazzi
play_for_stakes_and_write = Giocare con una posta e scrivere nei registri
manage_this_account_and_its_tokens = Gestire questo account e i suoi token
quoted = \xAB{ $text }\xBB

## Mei

start_a_new_deck = Inizia un nuovo mazzo
change_this_deck = Modifica questo mazzo
list_for_a_saved_deck =
    \xC8 aperto il mazzo salvato \xAB{ $name }\xBB.{ $edited ->
        [yes] { " " }Le modifiche non salvate vanno perse in ogni caso.
       *[no] { "" }
    }
which_deck_is_this_list_for = Per quale mazzo \xE8 questa lista?
overwrite_it = Sovrascrivilo
both_the_name = Sia il nome sia le carte sono diversi da quelli del mazzo salvato \xAB{ $name }\xBB.
overwrite_the_saved_deck = Sovrascrivere il mazzo salvato?
name_of_the_new_deck = Nome del nuovo mazzo
deck_stays = \xAB{ $name }\xBB resta com\u2019\xE8 stato salvato.
save_as_a_new_deck = Salva come nuovo mazzo
save_it = Salvalo
open_a_deck = Apri un mazzo
my_decks = I miei mazzi
my_decks_of_other_sets = I miei mazzi di altri set
copy_a_ready_made_deck = Copia un mazzo pronto
new = Nuovo
save_as = Salva con nome\u2026
open_the_newer_version = Apri la versione pi\xF9 recente
size_of_a_deck =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
legal_deck_sizes = (ne servono da 36 a 55)
state_of_a_deck =
    { $state ->
        [saved] \xAB{ $name }\xBB \xE8 salvato
        [edited] Stai modificando \xAB{ $name }\xBB: modifiche non salvate
        [changed] \xAB{ $name }\xBB \xE8 stato modificato su un altro dispositivo
        [deleted] \xAB{ $name }\xBB \xE8 stato eliminato su un altro dispositivo: non salvato
       *[new] Un nuovo mazzo, non salvato
    }
back_from_the_builder =
    Torna { $page ->
        [find] alla ricerca
       *[tables] al tavolo
    }
the_list_has_changed_since = La lista \xE8 cambiata da quando sono stati trovati questi errori. Rileggila.
only_part_of_the_list = La lista \xE8 stata letta solo in parte.
every_line_is_read_but = Ogni riga \xE8 stata letta, ma il mazzo non \xE8 ancora valido.
and_count_more =
    E { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
name_of_a_copy = { $name } (copia)
face_down = coperta
name_of_a_slot =
    { $zone ->
        [buff] Potenz.
        [spell] Magia
       *[mei] Mei
    } { $number }
side_of_the_field =
    Lato { $far ->
        [yes] lontano
       *[no] vicino
    }: { $name }
play_a_buff =
    { $face ->
        [down] Coperto
       *[up] Scoperto
    }
shape =
    { $shape ->
        [rock] Sasso
        [paper] Carta
       *[scissors] Forbici
    }
ready_for_the_duel = Si comincia il duello?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacca { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) ti attacca direttamente!
may_summon = evocare
may_play_spells =
    giocare { $count } { $count ->
        [one] magia o trappola
       *[other] magie o trappole
    }
turn_with_moves = Turno { $turn }. Scegli una carta evidenziata. Puoi ancora { $moves }.
turn_without_moves = Turno { $turn }. Non resta niente da giocare: chiudi il turno.
changed_figures = Ora { $figures }, in origine { $printed }.
about_attacking = ATK contro DEF: cade il Mei pi\xF9 debole. L\u2019attacco chiude il turno.
about_setting =
    { $castable ->
        [yes] Lanciala ora, oppure coprila
       *[no] Ora non serve, ma puoi coprirla
    } per dopo.
buffs = Potenziamenti
spells = Magie
traps = Trappole
one_name_fewer = Una copia in meno di { $name }
one_name_more = Una copia in pi\xF9 di { $name }
my_deck = Il mio mazzo
replace_your_unsaved_deck = Sostituire il mazzo non salvato?
your_changes_to_name_will = Le tue modifiche a { $name } andranno perse.
keep_both = Tienili entrambi
delete_this_deck = Eliminare questo mazzo?
name_leaves_your_saved_decks = { $name } viene tolto dai tuoi mazzi salvati.
delete_it = Eliminalo
deleted = Eliminato. Per annullare, salvalo di nuovo.
deck_builder = Crea un mazzo
choose = Scegli\u2026
deck_name = Nome del mazzo
delete = Elimina
duel_a_bot_with_it = Provalo contro un bot
this_deck = Questo mazzo
save_deck = Salva il mazzo
starter = Base
your_deck = Il tuo mazzo
build_a_deck = Crea un mazzo
the_duel = Il duello
hand_of = La mano di { $name }
back = Indietro
pick_a_target = { $verb }: scegli una carta verde.
a_card_in_your_graveyard = Una carta del tuo cimitero
notices = Avvisi
the_list_is_read = La lista \xE8 stata letta.
no_card_in_that_list = Nessuna carta della lista \xE8 leggibile, quindi il mazzo resta com\u2019era.
or_paste_a_list = Oppure incolla una lista
read_the_list = Leggi la lista
a_face_down_card = Una carta coperta
cards_in_hand = Mano { $hand_size }
cards_in_deck = Mazzo { $deck_size }
life = vita
cards_in_graveyard = Cimitero { $length }
graveyard_of = Il cimitero di { $name }
the_face_down_card = la carta coperta
summon = Evoca
set_face_down = Metti coperta
cast = Lancia
activate = Attiva
attack_directly = Attacco diretto
attack = Attacca
end_turn = Chiudi il turno
let_the_battle_happen = Lascia combattere
it_was_saved_on_another = \xC8 stato salvato su un altro dispositivo dopo che l\u2019hai aperto qui.
this_deck_has_changed = Questo mazzo \xE8 cambiato
replace_that_version = Sostituisci quella versione
throw_first = Porta a 0 la vita di chi hai di fronte. Prima sasso, carta, forbici: chi vince comincia.
pick_a_marked_face_down = Per rispondere, scegli una carta coperta evidenziata.
no_face_down_card = Nessuna tua carta coperta pu\xF2 rispondere.
summon_first = Tocca a te. Scegli dalla mano un Mei da evocare: una carta con ATK e DEF.
play_buffs = giocare potenziamenti
use_a_set_card = usare una carta coperta
attack_with_a_mei = attaccare con un Mei in campo
it_goes_under_a_mei = Va sotto un tuo Mei: se \xE8 coperto non si vede.
it_is_not_your_turn = Non \xE8 il tuo turno per giocarla.
it_is_used_by_itself = Si usa da s\xE9, in battaglia.
it_has_nothing_to_act = Ora non ha nulla su cui agire.
only_a_face_down_spell = A un attacco pu\xF2 rispondere solo una magia o una trappola coperta.
nobody_attacks_in_their_first_turn = Nel primo turno non si attacca.
you_have_summoned = In questo turno hai gi\xE0 evocato.
your_three_mei_slots_are_full = Le tue tre caselle Mei sono piene.
both_your_spell_slots_are_full = Le tue due caselle magia sono piene.
you_have_played_two_spells = In questo turno hai gi\xE0 giocato due magie o trappole.
your_first_turn_allows_only = Nel primo turno puoi giocare un solo potenziamento.
each_of_your_mei = Ogni tuo Mei ha gi\xE0 un potenziamento.
it_needs_a_mei = Serve un tuo Mei in campo.
part_of_a_file =
    { $kind ->
        [line] riga
        [row] riga
        [card] carta
        [cards] carte
        [column] colonna
        [cell] cella
        [sheet] foglio
       *[header] intestazione
    }
spell_or_trap =
    { $kind ->
        [trap] trappola
       *[spell] magia
    }
continuous = continua

## Books

how_to_verify_a_book = Per non doverti fidare di nessuno, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla \xE8 stato cambiato.
in_all_you_owe_amount = In tutto devi { $amount }.
in_all_you_are_owed_amount = In tutto ti spettano { $amount }.
about_consent = Altrimenti chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere. Una volta attivo, resta attivo.
invitation_to_a_book = Un invito a \xAB{ $name }\xBB
facts_of_a_book =
    Questo registro ha { $count } { $count ->
        [one] membro
       *[other] membri
    }, \xE8 in { $currency } e la cassa la tiene { $treasurer }.
what_a_book_is = Un registro \xE8 il conto delle poste di un gruppo. I membri vedono i nomi e i saldi degli altri. Puoi uscirne quando sei in pari.
wins_and_losses_differ =
    { $moreWon ->
        [yes] Le vincite superano le perdite
       *[no] Le perdite superano le vincite
    } di { $amount }. Devono essere uguali.
won_or_lost_by =
    { $name } ha { $way ->
        [won] vinto
       *[lost] perso
    }
about_a_write_off = { $from } deve a { $to } { $amount }. Un account eliminato qui non pu\xF2 n\xE9 pagare n\xE9 incassare, quindi il debito viene cancellato. Non si pu\xF2 annullare.
from_pays_to_amount = { $from } paga a { $to } { $amount }
part_to_be_confirmed = Di cui { $amount } da confermare
to_undo_line = Per stornare { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Ritirala
       *[no] Respingila
    }
withdraw_or_reject_this =
    { $own ->
        [yes] Ritirare
       *[no] Respingere
    } la proposta?
the_book_is_now_called_name = Ora il registro si chiama \xAB{ $name }\xBB.
another_device_has_changed_this = Impostazioni cambiate su un altro dispositivo
replace_that_with_mine = Sostituisci con la mia modifica
this_cannot_be_undone = Non si pu\xF2 annullare.
undoes_line = Storna { $line }
the_treasurer_can_charge_any = Chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere, quindi serve fiducia.
kind_of_line =
    { $kind ->
        [payment] Pagamento
        [payment-reversal] Pagamento stornato
        [reversal] Voce stornata
        [dispute] Contestazione
        [result] Partita giocata altrove
       *[adjustment] Rettifica
    }
written_off = Debito cancellato: l\u2019account \xE8 stato eliminato
round_round_of_a_table = Giro { $round } di un tavolo
reference_to_a_line = \xAB{ $title }\xBB ({ $time })
the_same_is_already_waiting = Lo stesso importo \xE8 gi\xE0 in attesa di approvazione.
the_same_was_entered_on_time = Lo stesso importo \xE8 stato registrato in data { $time }.
balances = Saldi
each_members_balance = Il saldo di ogni membro
player = Membro
won = Vinto
balance = Saldo
tag_for_you = tu
treasurer = tiene la cassa
tables = Tavoli
none_yet = Ancora nessuno.
show_earlier_tables = Mostra i tavoli precedenti
is_the_book_right = Il registro \xE8 corretto?
checking_every_line_and_every_table = Controllo di ogni voce e di ogni tavolo\u2026
book_is_sound = S\xEC, secondo la verifica del server: ogni voce rispetta le regole del registro, e ogni tavolo \xE8 stato regolare.
book_is_not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito, oppure manca un tavolo.
the_checks = I controlli
download_the_bundle = Scarica il pacchetto
download_a_receipt = Scarica una ricevuta
owed = Conti
lines = Voci
add_a_game = Aggiungi
members = Membri
audit = Verifica
new_table_in_this_book = Nuovo tavolo in questo registro
this_book = Questo registro
you_are_no_longer = Non fai pi\xF9 parte di questo registro.
this_book_is_closed = Questo registro \xE8 chiuso, e non ha membri.
no_longer_a_member = Non ne fai pi\xF9 parte
closed = Chiuso
proposals_waiting_to_approve = { $proposals_waiting } da approvare
waiting_for_your_approval = In attesa della tua approvazione
older_books = Registri meno recenti
my_books = I miei registri
a_book_is_a_groups = Un registro \xE8 il conto di un gruppo. Mazzo tiene i conti e non muove denaro.
my_lines_in_all_my_books = Le mie voci in tutti i registri
open_a_book = Apri un registro
name = Nome
thursday_club = Circolo del gioved\xEC
open_book = Apri il registro
that_invite_link_does_not_work = Questo link di invito non funziona. Chiedine uno nuovo a un membro.
join_the_book = Entra nel registro
invite_link = Link di invito
this_book_needs_a_treasurer = Serve qualcuno che tenga la cassa
its_treasurer_has_deleted_their_account = Chi teneva la cassa ha eliminato il suo account. Qualsiasi membro pu\xF2 subentrare, e fino ad allora nessuno pu\xF2 entrare.
become_the_treasurer = Prendi la cassa
you_then_run_the_book = Gestirai tu il registro: impostazioni, membri e link di invito. Prima accordati con gli altri.
you_are_the_treasurer = Ora tieni tu la cassa.
make_treasurer = Affida la cassa
they_then_run_the_book = Questa persona gestir\xE0 il registro, e solo lei potr\xE0 restituirti la cassa.
name_is_the_treasurer = Ora la cassa la tiene { $name }.
remove = Rimuovi
they_lose_the_book = Questa persona perde l\u2019accesso al registro e ai suoi tavoli, e il link di invito viene sostituito. Il suo saldo resta: { $balance }.
name_is_removed = { $name } non fa pi\xF9 parte del registro.
close_this_book = Chiudi questo registro
everybody_must_be_square = Tutti i conti devono essere in pari. Esci dal registro, e nessuno potr\xE0 pi\xF9 entrarci. Ti restano le tue voci, quindi se vuoi l\u2019estratto completo scaricalo prima.
the_book_is_closed = Il registro \xE8 chiuso.
leave_this_book = Lascia questo registro
you_must_be_square = Devi essere in pari. Ti restano le tue voci, e per rientrare ti servir\xE0 un invito.
you_have_left_the_book = Hai lasciato il registro.
newcomers = Nuovi membri
the_book_is_closed_to_newcomers = Il registro non accetta nuovi membri.
anybody_who_has_the_invite = Pu\xF2 entrare chiunque abbia il link di invito.
get_a_new_link = Crea un nuovo link
any_earlier_link_stops_working = I link precedenti smettono di funzionare.
there_is_a_new_invite_link = C\u2019\xE8 un nuovo link di invito.
close_to_newcomers = Blocca i nuovi ingressi
nobody_can_join_until = Nessuno pu\xF2 entrare finch\xE9 non crei un nuovo link. Per i membri non cambia nulla.
closed_to_newcomers = Nuovi ingressi bloccati.
settings = Impostazioni
fill_in_what_name_won = Per { $name } indica la vincita o la perdita, non entrambe.
fill_in_who_won = Indica chi ha vinto e chi ha perso.
propose_this = Fare questa proposta?
propose_it = Proponila
a_game_played_elsewhere = Una partita giocata altrove
what_it_was = Che cos\u2019era
another_game = Un altro gioco
no_game = Nessun gioco: una rettifica
when = Quando
description = Descrizione
at_annas_kitchen_table = A casa di Anna
in_unit = In { $unit }
lost = Perso
propose = Proponi
counts_once_confirmed = { $what }. Conta quando { $name } lo conferma.
ask_for_this_to_be_confirmed = Chiedere la conferma?
ask = Chiedi
record_this_payment = Registrare questo pagamento?
record_it = Registralo
recorded_on_time = Registrato in data { $time }: { $what }.
write_off_this_debt = Cancellare questo debito?
write_it_off = Cancellalo
the_debt_is_written_off = Il debito \xE8 cancellato.
write_off = Cancella il debito
deleted_account = Account eliminato
to_be_confirmed = Da confermare
i_have_paid = Ho pagato
mark_as_paid = Segna come pagato
who_should_pay_whom = Chi deve pagare chi
everybody_is_square = Tutti i conti sono in pari.
record_another_amount = Registra un altro importo
paid_by = Pagato da
paid_to = Pagato a
amount_in_unit = Importo in { $unit }
note = Nota
optional = Facoltativo
record_payment = Registra il pagamento
played_on_date = Giocata in data { $date }
proposed_by = Proposta di { $name }, { $time }
you_confirm_that_you_got_cost = Confermi di aver ricevuto { $cost }
it_costs_you_cost = Ti costa { $cost }
approve_this = Approvare la proposta?
approve_it = Approvala
approved = Approvata. Manca ancora l\u2019approvazione di { $names }.
it_is_entered_in_the_book = La voce \xE8 nel registro.
it_will_not_be_entered = Non verr\xE0 registrata.
waiting_for_you = In attesa di te
waiting_for_approval = In attesa di approvazione
withdraw = Ritira
reject = Respingi
cannot_be_entered = Non si pu\xF2 registrare: riguarda un account eliminato
waits_for_names = In attesa di { $names }
approve = Approva
entered_in_another_way = Registrata in altro modo, oppure riguarda un account eliminato
withdrawn = Ritirata
rejected_by_name = Respinta da { $name }
not_entered = Non registrate
show_earlier_proposals = Mostra le proposte precedenti
always_need_consent = Richiedere sempre il consenso?
turn_it_on = Attivalo
saved = Salvato.
highest_stake_in_unit = Posta massima, in { $unit }
no_limit = Nessun limite
save = Salva
always_need_the_consent = Richiedi sempre il consenso di chi ci rimette
download_spreadsheet = Scarica il foglio di calcolo
download_csv = Scarica il CSV
statement = Estratto conto
from = Dal
until = Al
you_ask_to_undo_it = Ne chiedi lo storno.
dispute_this_line = Contestare questa voce?
dispute_it = Contestala
what_is_wrong_with_it = Che cosa non va?
no_reason_given = Nessun motivo indicato
that_will_be_owed_again = L\u2019importo torner\xE0 a essere dovuto.
reverse_this_payment = Stornare questo pagamento?
reverse_it = Stornalo
the_payment_is_reversed = Il pagamento \xE8 stornato.
reversed = Stornata
disputed = Contestata
reverse = Storna
dispute = Contesta
by_name = Voce inserita da { $name }
approved_by_names = Approvata da { $names }
show_earlier_lines = Mostra le voci precedenti
balances_at_both_ends = I saldi all\u2019inizio e alla fine del periodo
opening = Iniziale
closing = Finale
you = Tu
tag_for_a_deleted_account = account eliminato
former_member = ex membro
a_stake_is_at_most_amount = Una posta vale al massimo { $amount }.
a_stake_can_be_any_amount = Una posta pu\xF2 avere qualsiasi valore.
nobody_can_be_made = Nessuno pu\xF2 ritrovarsi un debito che non ha giocato o accettato, nemmeno per mano di chi tiene la cassa.
another_member = Un altro membro
a_payment = { $from } ha pagato a { $to } { $amount }
that_takes_effect_once_all = Ha effetto con l\u2019approvazione di ogni membro che ci rimette.
that_costs_only_you_so = Ci rimetti solo tu, quindi ha effetto subito.
proposed = Proposta inviata. In attesa di { $names }.
repeat_of_an_attempt = Se era il tuo tentativo rimasto senza risposta, ripeterlo conta una volta sola.
counts_twice = Cos\xEC verrebbe contato una seconda volta.

## My games

i_won =
    Hai vinto{ $count ->
        [one] { "" }
       *[other] { " " }a pari merito
    }
others_won =
    { $count ->
        [one] Ha
       *[other] Hanno
    } vinto { $names }
no_winner =
    { $reason ->
        [cancelled] Annullata
        [never_filled] Mai iniziata
        [completed] Pareggio
       *[other] Nessun risultato
    }
count_of_stakes =
    { $figure } { $count ->
        [one] posta
       *[other] poste
    }
any = Qualsiasi
my_games = Le mie partite
filters = Filtri
game = Gioco
played_with = Giocata con
book = Registro
no_finished_game_fits = Nessuna partita conclusa corrisponde.
loading = Caricamento\u2026
download_them_all = Scaricale tutte
press_a_game_to_replay_it = Premi una partita per rivederla.
show_earlier_games = Mostra le partite precedenti

## Mediatore

call_this_card = Chiami: { $card }?
call_it = Chiama
score_heading =
    Punteggio{ $count ->
        [0] { "" }
        [one] { " " }su { $count } smazzata
       *[other] { " " }su { $count } smazzate
    }
deal = Smazzata
part_with_a_card =
    { $phase ->
        [give] Dai
       *[discard] Scarta
    }: { $card }
name_of_a_suit =
    { $suit ->
        [D] denari
        [C] coppe
        [S] spade
       *[B] bastoni
    }
discard_alone = La carta che hai chiamato era nel monte, quindi giochi contro tre. Scarta { $count } carte nel monte.
discard =
    Scarta{ $count ->
        [4] { "" }
       *[other] { " " }ancora
    } { $count } { $count ->
        [one] carta
       *[other] carte
    } nel monte. I loro punti vanno a chi fa l\u2019ultima presa.
ready_for_a_deal =
    Si { $round ->
        [0] comincia con la prima
       *[other] passa alla prossima
    } smazzata?
signal_knock = busso
signal_fly = volo
signal_stroke = liscio
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Asso
       *[other] { $rank }
    } di { $suit }
which_deal =
    Smazzata { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }di { $deals }
    }
the_card_table = Il tavolo da gioco
takes_it = Presa
the_monte_shown = Il monte, scoperto
monte = Monte
deck = Mazzo
called = Chiamata: { $card }
from_the_monte = Dal monte
in_the_monte = Nel monte
last_trick = Ultima presa: { $name }
dealer = Mazziere
pass = Passo
partner = In coppia
giver = Cede
points_in_short = pt
show_earlier_deals = Mostra le smazzate precedenti
the_score_sheet = Il segnapunti
total = Totale
pick_a_card_in_your_hand = Scegli una carta della tua mano
signal_with_your_lead = Segnale con la carta di uscita
no_signal_to_the_others_optional = Nessun segnale (facoltativo)
hand = Mano
where_to_cut = Dove alzare
cut_at_at = Alza a { $at }
wins_or_loses_pays = vince o perde { $pays }
ready = Ci sono
high_to_low = Dall\u2019alto: 3, 2, A, R, C, F, da 7 a 4.
cut_the_deck_before_the_deal = Alza il mazzo prima che il mazziere dia le carte. Un punto vale l\u2019altro.
bid_if_you_can_take = Dichiara se puoi fare 6 degli 11 punti, o passa. I 3, i 2 e gli assi sono forti. Il monte \xE8 di 4 carte.
call_a_partner = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha gioca con te, in segreto.
call_a_card = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha te la deve dare.
give_name_one_card = Dai una carta a { $name }, in cambio di quella che hai chiamato.
you_lead = Sei di mano: gioca una carta qualsiasi. Prende la pi\xF9 alta di quel seme. { $order }
follow_suit = Rispondi al seme: gioca una carta di { $suit }. { $order }
you_have_no_suit_so = Non hai { $suit }: gioca una carta qualsiasi. Non potr\xE0 fare la presa.
not_your_turn = Non tocca a te. { $prompt }
no_card_is_played_yet = Non \xE8 ancora il momento di giocare una carta. { $prompt }
the_card_cannot_be_played = Non puoi giocare questa carta ({ $card }): hai { $suit }, e devi rispondere al seme.
a_signal_must_be_true = Un segnale deve essere vero, e \xAB{ $signal }\xBB non lo \xE8 con questa carta ({ $card }).
chiamo_pays = 5, o 12
chiamo_means = In coppia con chi ha la carta che chiami.
mediatore_pays = 22 o 24
mediatore_means = Contro tre, col monte e una carta chiamata.
solo_means = Contro tre, col monte.
solissimo_means = Contro tre. Il monte si guarda e basta.
arcisolissimo_means = Contro tre, senza vedere il monte.
knock_means = gioca la pi\xF9 alta e torna a questo seme
fly_means = non ho altre carte di questo seme
stroke_means = me ne restano una o due basse

## Ratings

rated_games =
    { $games } { $games ->
        [one] partita classificata
       *[other] partite classificate
    }{ $provisional ->
        [yes] , provvisorio
       *[no] { "" }
    }
rating_from_games = { $rating } dopo { $games }
this_game_has_changed_no_rating = Questa partita non ha cambiato nessun rating.
ratings = Rating
about_the_question_mark = Un ? indica un rating provvisorio.
provisional = Provvisorio
games = Giochi
show_provisional_ratings = Mostra i rating provvisori
a_rating_is_provisional = Un rating \xE8 provvisorio, e ha un ?, finch\xE9 non lo confermano abbastanza partite.
nobody_has_finished_a_rated = Nessuno ha ancora concluso una partita classificata di { $game }.
nobody_has_an_established_rating = Nessuno ha ancora un rating stabile a { $game }.
show_more_players = Mostra altri nomi
my_profile = Il mio profilo
no_rated_game_yet = Ancora nessuna partita classificata.
recent_games = Partite recenti
none_that_you_can_see = Nessuna che tu possa vedere.
show_more_games = Mostra altre partite
the_rating_went_from_start = Il rating \xE8 passato da { $start } a { $rating }. L\u2019ultima partita l\u2019ha cambiato di { $change }.

## Replays

how_to_verify_a_table = Per non doverti fidare di nessuno, scarica l\u2019esportazione ed esegui { $command } sul file.
no_card_was_dealt = A questo tavolo non sono mai state date le carte, quindi non c\u2019\xE8 niente da rivedere.
round_and_deal = { $round }: smazzata { $deal }
round_without_a_deal = { $round }: senza punteggio
link_with_an_invite = Questo tavolo \xE8 privato. Il link contiene il suo invito, quindi chi ha il link vede tutto il tavolo. L\u2019indirizzo nella barra del browser non lo contiene.
link_without_an_invite = Questo tavolo \xE8 privato, quindi il link funziona solo per chi ci ha giocato e per i membri del suo registro. Chiedi a chi ha giocato un link valido per tutti.
life_points = Punti vita
stakes = Poste
title_over_the_game = { $title } nel corso della partita. L\u2019elenco qui sotto d\xE0 i valori a questa mossa.
passed = Superato:
failed = FALLITO:
checking = Controllo in corso\u2026
was_it_fair = \xC8 stata regolare?
fair = Regolare: ogni controllo \xE8 superato. Nessuna mescolata e nessuna mossa \xE8 stata cambiata.
not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito.
checked_by_this_browser = Controlli di questo browser
no_webcrypto = Nessuno: i browser offrono WebCrypto solo su https o su localhost.
the_servers_audit = La verifica del server
download_the_export = Scarica l\u2019esportazione
game_replay = { $game }: replay
replay_controls = Comandi della riproduzione
first_move = Prima mossa
previous_move = Mossa precedente
pause = Pausa
play = Avvia
next_move = Mossa successiva
last_move = Ultima mossa
move_step_of_length = Mossa { $step } di { $length }
round = Giro
seen_by = Vista di
all_hands = Tutte le mani
share = Condividi
link_to_this_move = Link a questa mossa
event_version_does_not_match = L\u2019evento { $version } non corrisponde al suo hash.
the_hash_chain_of_length = La catena di hash dei { $length } eventi \xE8 integra.
seed_is_wrong = Il seme casuale del giro { $round } non riconduce all\u2019impegno iniziale.
every_seed_leads_back = Ogni seme casuale riconduce all\u2019impegno preso prima che qualcuno si sedesse.

## Card sets

faults_in_a_sheet =
    { $file } ha { $count } { $count ->
        [one] errore
       *[other] errori
    } da correggere{ $more ->
        [yes] , di cui sono mostrati i primi
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }, senza errori{ $notes ->
        [yes] , ma leggi le note qui sotto
       *[no] { "" }
    }.
file_not_text = Il file { $why }.
every_card_has_both = Ogni carta li ha entrambi. Il tipo \xE8 mei, buff, spell o trap.
for_a_mei = Per un Mei. Un potenziamento alza uno dei due.
for_a_spell_or_trap = Per una magia o una trappola. Al massimo uno pu\xF2 richiedere un bersaglio.
yes_for_a_spell = Yes, per una magia che resta in gioco. Ha solo aura e upkeep.
a_ready_made_deck = Un mazzo pronto, da 36 a 55 carte, con le copie di ogni carta.
life_points_and_cards = Punti vita e carte.
a_meis_attack_and_defense = Attacco e difesa di un Mei, per questo turno. Oppure: opponent.
an_opposing_card = Una carta avversaria. Oppure: buff, spell.
a_mei_goes_back = Un Mei torna in mano. Oppure: own.
from_your_graveyard_a_mei = Dal tuo cimitero, un Mei in campo o una carta in mano.
ends_the_attack_on_you = Annulla l\u2019attacco contro di te.
changes_every_mei_of_that_side = Modifica ogni Mei di quel lato.
as_each_of_your_turns_starts = All\u2019inizio di ogni tuo turno. Oppure: damage.
how_to_write_a_card = Come si scrive una carta
columns = Colonne
rows_above_the_header = Le righe sopra l\u2019intestazione possono dare name e max_copies del set. Una riga o una colonna che inizia con # \xE8 un commento.
effects = Effetti
nothing_is_saved_yet = Non \xE8 stato ancora salvato nulla.
duel_a_friend = Sfida gli amici
duel_a_bot = Sfida un bot
download = Scarica
link_to_share = Link da condividere
that_file_is_over_1_mb = Il file supera 1 MB. Togli le immagini, oppure salvalo come CSV.
untitled = Senza titolo
the_set_is_saved = Il set \xE8 salvato.
name_leaves_your_list = { $name } viene tolto dal tuo elenco. Il suo link, e i mazzi e le partite che lo usano, continuano a funzionare.
remove_this_set = Rimuovere questo set?
remove_it = Rimuovilo
removed = Rimosso.
design_a_card_set = Crea un set di carte
write_one_card_on_each = Scrivi una carta per ogni riga di un foglio di calcolo. Vedrai come vengono prima di salvare.
download_a_template = Scarica un modello
download_the_starter_set = Scarica il set base
your_sheet = Il tuo foglio
my_sets = I miei set
remove_name = Rimuovi { $name }
choose_it_again_or_another = Sceglilo di nuovo, o scegline un altro
save_this_set = Salva questo set
`};function xe(e){let t=new Set;return{get:()=>e,set(o){e=o;for(let a of t)a(o)},use(){let[,o]=x(e);return B(()=>(t.add(o),o(e),()=>{t.delete(o)}),[]),e}}}var ks=[];function ee(e,t,{personal:o=!0,storage:a="localStorage"}={}){let s=xe(t),i=null;function l(){return ws(()=>{let c=window[a].getItem(e);c!==i&&(i=c,s.set(JSON.parse(c??"null")??t))}),s.get()}function _(c){ws(()=>{c===t?window[a].removeItem(e):window[a].setItem(e,JSON.stringify(c)),i=window[a].getItem(e)}),s.set(c)}for(let c of["storage","pageshow"])addEventListener(c,l);return o&&ks.push(()=>_(t)),l(),{get:l,set:_,use:s.use}}function Lt(){for(let e of ks)e()}function ws(e){try{e()}catch{}}var wa=ee("mazzo.language","",{personal:!1}),Ts=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(Kn,t)),ye=[wa.get(),...navigator.languages].map(Ts).find(Boolean)??"en",gt=wa.get()&&Ts(navigator.language)!==ye?ye:navigator.language;function $s(e){let t=new tn(e,{useIsolating:!1});return t.addResource(new nn(Kn[e]??"")),t}var Ss=$s(ye),Es=()=>Object.keys(Kn).map(e=>[e,String($s(e).getMessage("language_name")?.value)]);function xs(e){wa.set(e),location.reload()}function C_(e){return typeof e=="number"?new me(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function Zn(e,t={}){let o=Ss.getMessage(e)?.value,a=Object.entries(t).map(([s,i])=>[s,C_(i)]);return o?Ss.formatPattern(o,Object.fromEntries(a)):void 0}var r=(e,...[t])=>Zn(e,t)??e;function he(e,t){let o=Object.fromEntries(Object.keys(t).map(a=>[a,`\0${a}\0`]));return(Zn(e,o)??e).split("\0").map((a,s)=>s%2?t[a]:a)}var rt=e=>new Intl.ListFormat(ye).format(e);var Cs=3600*1e3,on=ee("mazzo.unanswered",{}),ka=new Set,Sa=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function We(e){let t=Object.fromEntries(Object.entries(on.get()).filter(([,{at:a}])=>Date.now()<a+Cs)),o=t[e]?.value??Sa(crypto.getRandomValues(new Uint8Array(16)));return on.set({...t,[e]:{value:o,at:Date.now()}}),ka.add(e),o}var Ms=e=>Object.entries(on.get()).some(([t,{at:o}])=>t.includes(e)&&Date.now()<o+Cs);function Ta(e){let t=Object.entries(on.get()),o=t.filter(([a])=>!(e&&ka.has(a)));o.length<t.length&&on.set(Object.fromEntries(o)),ka.clear()}var M_=/^\(erased\)/,A_=/^bot-(\w+)-(\d+)$/,As=e=>e.replace(M_,r("erased_name"));function an(e){if(!e||typeof e!="object")return e;let t=e,[,o,a]=String(t.player).match(A_)??[];if(t.display_name){let i=o&&r("house_bot",{kind:o,number:a});t.display_name=i?t.display_name.replace(t.name??"",i):As(t.display_name)}let s=t.display_names??{};for(let[i,l]of Object.entries(s))s[i]=As(l);for(let[i,l]of Object.entries(e))i!=="events"&&an(l);return e}var He=class extends Error{constructor(o){let a=Object.keys(o.errors??{})[0]?.split(".")[0],s=[o.reason,`field_${a}`,o.code].map(i=>Zn(`refused_${i}`));super(s.find(Boolean)??o.detail);this.problem=o}problem};function Qn(e){throw e instanceof Ge?new He(e.problem):e}function $a(e,t){let o=t?.code==="rate_limited"?r("there_were_too_many_requests"):r("the_server_did_not_answer_sentence"),a=r("that_may_or_may_not"),s=e.method==="GET"?r("try_again_in_a_moment"):a,i=new ae(t?.code??"no_answer",`${o} ${s}`);return Object.assign(i,{retryAfterMs:t?.retryAfterMs??0})}var J=(e,...t)=>e instanceof He&&t.includes(e.problem.code),te=(...e)=>t=>{if(!J(t,...e))throw t};var P=ee("mazzo.me",null);var P_=8e3,R_=18e4,I_=2e4,Jn=e=>new Promise(t=>setTimeout(t,e));async function L_(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((o,a)=>(o*257+a)%0xfffffffffef,t.length))}var Ea=class extends ft{async send(t,o){let a=P.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",We(`${t.url} ${await L_(t)}`));let s=await super.send(t,o).catch(i=>{throw i instanceof ae?$a(t,i):i});if(a&&P.get()?.id!==a.id)throw new Error(r("you_have_signed_out"));if(s.status>=500)throw $a(t);return s}},st=new Ea(".",()=>P.get()?.token,{patienceMs:I_,timeoutMs:P_,lang:ye}),y=st.raw,Ve=e=>st.send(e,{timeoutMs:R_});async function v(e){let{data:t,error:o,response:a}=await e;if(a.ok)return an(t);let s=o;throw s?.code?new He(s):new Error(r("the_server_could_not_do_that"))}var Ce=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function ve(e,t){let o=await Ve(new Request(e,{headers:t?{Invite:t}:{}}));if(!o.ok)throw new He(await o.json());let a=document.createElement("a");return a.href=URL.createObjectURL(await o.blob()),a.download=o.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`,a.click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4),r("downloaded")}async function rn(e,t=1/0){let{items:o,next:a}=await e();for(;a&&t>1;t--){let s=await e(a);[o,a]=[[...o,...s.items],s.next]}return{items:o,next:a}}var Ye=async e=>(await rn(e)).items;var N_=Symbol.for("pv"),O_=0;function n(e,t,o,a,s,i){t||(t={});var l,_,c=t;if("ref"in c&&typeof e!="function")for(_ in c={},t)_=="ref"?l=t[_]:c[_]=t[_];var h={type:e,props:c,key:o,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:N_,__v:--O_,__i:-1,__u:0};return(s||i)&&(h.__source=s,h.__self=i),W.vnode&&W.vnode(h),h}var H=({error:e})=>e?n("p",{class:"trouble",role:"alert",children:e.message}):null,le=({error:e})=>e?n("section",{class:"panel narrow",children:[n(D,{children:r("that_did_not_work")}),n(H,{error:e}),n("a",{href:"#/",children:r("back_to_the_lobby")})]}):n("p",{role:"status",children:r("loading")});function D({children:e,tab:t}){return B(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),n("h1",{children:e})}var M=({label:e,children:t})=>n("label",{class:"field",children:[n("span",{children:e}),t]});function be({label:e,text:t}){let o=de(null),[a,s]=x("");function i(){o.current?.select(),navigator.clipboard?.writeText(t).then(()=>s(t),()=>{})}return n("div",{class:"row end",children:[n(M,{label:e,children:n("input",{ref:o,readOnly:!0,value:t})}),n("button",{type:"button",onClick:i,children:a===t?r("copied"):r("copy")})]})}function Nt({label:e,title:t,children:o}){let a=de(null),s=Vr();return n(k,{children:[n("button",{type:"button",class:"quiet",onClick:()=>a.current?.showModal(),children:e}),n("dialog",{ref:a,class:"panel","aria-labelledby":s,children:[n("form",{method:"dialog",class:"row spread",children:[n("h2",{id:s,children:t??e}),n("button",{type:"submit",children:r("close")})]}),o]})]})}var Me=({label:e,children:t})=>n("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),Xn=()=>n("a",{class:"button quiet back-link",href:"#/","aria-label":r("back_to_the_lobby"),children:"\u2039"}),X=({more:e,children:t})=>e?n("button",{type:"button",onClick:e,children:t}):null,Fe=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:yt}=Intl.DateTimeFormat().resolvedOptions(),vt=e=>new Date(e).toLocaleDateString(gt,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),ue=e=>new Date(e).toLocaleString(gt,{dateStyle:"medium",timeStyle:"short"});var z_=8e3,De=xe(null),sn=xe(null);async function R(e){if(De.get()?.kind!=="busy"){De.set({kind:"busy",text:r("working")});try{let t=await e();Ta(!0),De.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){Ta(!(t instanceof ae)),De.set({kind:"failed",text:t.message})}}}var Ps=e=>De.set({kind:"failed",text:e}),V=e=>t=>{t.preventDefault();let o=t.currentTarget,a=new FormData(o,t.submitter);R(()=>e(s=>String(a.get(s)??"").trim(),o))},N=(e,t,...o)=>new Promise(a=>sn.set({title:e,text:t,answers:o,answer:a})).finally(()=>sn.set(null));async function eo(e,t,o,a){let{label:s,maxLength:i,value:l=""}=a,_=l;return await N(e,n(k,{children:[n("p",{children:t}),n(M,{label:s,children:n("input",{dir:"auto",maxLength:i,defaultValue:l,onInput:h=>{_=h.currentTarget.value}})})]}),o)?_.trim():void 0}function bt(){De.get()?.kind!=="busy"&&De.set(null)}addEventListener("hashchange",()=>{sn.get()?.answer(""),De.get()?.kind==="failed"&&bt()});function xa(){let[e,t]=[De.use(),sn.use()];return!e||t?null:n("div",{class:`notice row spread ${e.kind}`,children:[n("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&n("button",{type:"button",class:"quiet","aria-label":r("dismiss"),onClick:bt,children:"\xD7"})]},e.kind)}function Rs(){let[e,t]=[De.use(),sn.use()],o=t?null:e;return B(()=>{document.body.classList.toggle("busy",o?.kind==="busy");let a=o?.kind==="done"?setTimeout(bt,z_):0;return()=>clearTimeout(a)},[o]),n("aside",{"aria-label":r("how_it_went"),"aria-live":"polite",children:[n(xa,{}),t&&n(F_,{...t},t)]})}function F_({title:e,text:t,answers:o,answer:a}){let s=de(null);return B(()=>s.current?.showModal(),[]),n("dialog",{ref:s,class:"panel","aria-label":e,onClose:()=>a(s.current?.returnValue??""),children:[n("h2",{children:e}),typeof t=="string"?n("p",{children:t}):t,n("form",{method:"dialog",class:"row",children:[n("button",{type:"submit",value:"",children:o.length?r("cancel"):r("done")}),o.map(i=>n("button",{type:"submit",value:i,class:"primary",children:i},i))]})]})}function I(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function to({of:e}){let[,t,o]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return n("span",{class:"name",title:e,children:[n("bdi",{children:t}),o&&n("span",{children:o})]})}var D_=5e3,Is=new Map;function Ls(){history.state||history.replaceState(Math.random(),"");let e=Is.get(history.state)??{values:new Map};return Is.set(history.state,e),e}var ln=Ls();history.scrollRestoration="manual";addEventListener("hashchange",()=>{ln.scrolled=scrollY,ln=Ls()});function _n(e,t){let[o,a]=x(ln.values.get(e)??t);return ln.values.set(e,o),[o,a]}function Ns(e){B(()=>{let[t,o]=[ln.scrolled??0,new AbortController],a=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&a.observe(document.body),o.signal.addEventListener("abort",()=>a.disconnect());let s=o.signal;for(let i of["wheel","pointerdown","keydown"])addEventListener(i,()=>o.abort(),{signal:s});return setTimeout(()=>o.abort(),D_),()=>o.abort()},[e])}function L(e,t,o){let[a,s]=x({}),[i,l]=x(0),_=()=>l(c=>c+1);return B(()=>{let c=!0,h=0;return e().then(u=>c&&s({value:u}),u=>c&&s(p=>({...p,error:u}))).then(()=>{c&&o&&(h=setTimeout(_,o))}),()=>{c=!1,clearTimeout(h)}},[...t,i]),{...a,reload:_}}function qe(e,t,o,a){let[s,i]=_n(e,1),{value:l,error:_}=L(()=>rn(t,s),[...o,s],a);return{items:l?.items,more:l?.next?()=>i(s+1):void 0,error:_}}var wt=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(wt||{}),q_=[0,1],zs=[1,0],Fs=[2,3],Ds=[3,2],U_={L:q_,M:zs,Q:Fs,H:Ds},B_=/^\d*$/,j_=/^[A-Z0-9 $%*+./:-]*$/,Ca="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ra=1,Ia=40,Os=3,G_=3,no=40,W_=10,qs=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Us=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Ma=class{constructor(t,o,a,s){if(this.version=t,this.ecc=o,t<Ra||t>Ia)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let _=0;_<this.size;_++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(a);if(this.drawCodewords(l),s===-1){let _=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let h=this.getPenaltyScore();h<_&&(s=c,_=h),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let a=0;a<this.size;a++)this.setFunctionModule(6,a,a%2===0,wt.Timing),this.setFunctionModule(a,6,a%2===0,wt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let a=0;a<o;a++)for(let s=0;s<o;s++)a===0&&s===0||a===0&&s===o-1||a===o-1&&s===0||this.drawAlignmentPattern(t[a],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,a=o;for(let i=0;i<10;i++)a=a<<1^(a>>>9)*1335;let s=(o<<10|a)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,Ke(s,i));this.setFunctionModule(8,7,Ke(s,6)),this.setFunctionModule(8,8,Ke(s,7)),this.setFunctionModule(7,8,Ke(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,Ke(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,Ke(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,Ke(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let a=0;a<12;a++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let a=0;a<18;a++){let s=Ke(o,a),i=this.size-11+a%3,l=Math.floor(a/3);this.setFunctionModule(i,l,s),this.setFunctionModule(l,i,s)}}drawFinderPattern(t,o){for(let a=-4;a<=4;a++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(a)),l=t+s,_=o+a;l>=0&&l<this.size&&_>=0&&_<this.size&&this.setFunctionModule(l,_,i!==2&&i!==4,wt.Position)}}drawAlignmentPattern(t,o){for(let a=-2;a<=2;a++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+a,Math.max(Math.abs(s),Math.abs(a))!==1,wt.Alignment)}setFunctionModule(t,o,a,s=wt.Function){this.modules[o][t]=a,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,a=this.ecc;if(t.length!==oo(o,a))throw new RangeError("Invalid argument");let s=Us[a[0]][o],i=qs[a[0]][o],l=Math.floor(Aa(o)/8),_=s-l%s,c=Math.floor(l/s),h=[],u=ec(i);for(let d=0,m=0;d<s;d++){let g=t.slice(m,m+c-i+(d<_?0:1));m+=g.length;let w=tc(g,u);d<_&&g.push(0),h.push(g.concat(w))}let p=[];for(let d=0;d<h[0].length;d++)h.forEach((m,g)=>{(d!==c-i||g>=_)&&p.push(m[d])});return p}drawCodewords(t){if(t.length!==Math.floor(Aa(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let a=this.size-1;a>=1;a-=2){a===6&&(a=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let l=a-i,c=(a+1&2)===0?this.size-1-s:s;!this.types[c][l]&&o<t.length*8&&(this.modules[c][l]=Ke(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let a=0;a<this.size;a++){let s;switch(t){case 0:s=(a+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=a%3===0;break;case 3:s=(a+o)%3===0;break;case 4:s=(Math.floor(a/3)+Math.floor(o/2))%2===0;break;case 5:s=a*o%2+a*o%3===0;break;case 6:s=(a*o%2+a*o%3)%2===0;break;case 7:s=((a+o)%2+a*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][a]&&s&&(this.modules[o][a]=!this.modules[o][a])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let l=!1,_=0,c=[0,0,0,0,0,0,0];for(let h=0;h<this.size;h++)this.modules[i][h]===l?(_++,_===5?t+=Os:_>5&&t++):(this.finderPenaltyAddHistory(_,c),l||(t+=this.finderPenaltyCountPatterns(c)*no),l=this.modules[i][h],_=1);t+=this.finderPenaltyTerminateAndCount(l,_,c)*no}for(let i=0;i<this.size;i++){let l=!1,_=0,c=[0,0,0,0,0,0,0];for(let h=0;h<this.size;h++)this.modules[h][i]===l?(_++,_===5?t+=Os:_>5&&t++):(this.finderPenaltyAddHistory(_,c),l||(t+=this.finderPenaltyCountPatterns(c)*no),l=this.modules[h][i],_=1);t+=this.finderPenaltyTerminateAndCount(l,_,c)*no}for(let i=0;i<this.size-1;i++)for(let l=0;l<this.size-1;l++){let _=this.modules[i][l];_===this.modules[i][l+1]&&_===this.modules[i+1][l]&&_===this.modules[i+1][l+1]&&(t+=G_)}let o=0;for(let i of this.modules)o=i.reduce((l,_)=>l+(_?1:0),o);let a=this.size*this.size,s=Math.ceil(Math.abs(o*20-a*10)/a)-1;return t+=s*W_,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,a=[6];for(let s=this.size-7;a.length<t;s-=o)a.splice(1,0,s);return a}}finderPenaltyCountPatterns(t){let o=t[1],a=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(a&&t[0]>=o*4&&t[6]>=o?1:0)+(a&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,a){return t&&(this.finderPenaltyAddHistory(o,a),o=0),o+=this.size,this.finderPenaltyAddHistory(o,a),this.finderPenaltyCountPatterns(a)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function Ze(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let a=t-1;a>=0;a--)o.push(e>>>a&1)}function Ke(e,t){return(e>>>t&1)!==0}var cn=class{constructor(t,o,a){if(this.mode=t,this.numChars=o,this.bitData=a,o<0)throw new RangeError("Invalid argument");this.bitData=a.slice()}getData(){return this.bitData.slice()}},H_=[1,10,12,14],V_=[2,9,11,13],Y_=[4,8,16,16];function Bs(e,t){return e[Math.floor((t+7)/17)+1]}function js(e){let t=[];for(let o of e)Ze(o,8,t);return new cn(Y_,e.length,t)}function K_(e){if(!Gs(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let a=Math.min(e.length-o,3);Ze(Number.parseInt(e.substring(o,o+a),10),a*3+1,t),o+=a}return new cn(H_,e.length,t)}function Z_(e){if(!Ws(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let a=Ca.indexOf(e.charAt(o))*45;a+=Ca.indexOf(e.charAt(o+1)),Ze(a,11,t)}return o<e.length&&Ze(Ca.indexOf(e.charAt(o)),6,t),new cn(V_,e.length,t)}function Q_(e){return e===""?[]:Gs(e)?[K_(e)]:Ws(e)?[Z_(e)]:[js(X_(e))]}function Gs(e){return B_.test(e)}function Ws(e){return j_.test(e)}function J_(e,t){let o=0;for(let a of e){let s=Bs(a.mode,t);if(a.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+a.bitData.length}return o}function X_(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function Aa(e){if(e<Ra||e>Ia)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function oo(e,t){return Math.floor(Aa(e)/8)-qs[t[0]][e]*Us[t[0]][e]}function ec(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let a=0;a<e-1;a++)t.push(0);t.push(1);let o=1;for(let a=0;a<e;a++){for(let s=0;s<t.length;s++)t[s]=Pa(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=Pa(o,2)}return t}function tc(e,t){let o=t.map(a=>0);for(let a of e){let s=a^o.shift();o.push(0),t.forEach((i,l)=>o[l]^=Pa(i,s))}return o}function Pa(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let a=7;a>=0;a--)o=o<<1^(o>>>7)*285,o^=(t>>>a&1)*e;return o}function nc(e,t,o=1,a=40,s=-1,i=!0){if(!(Ra<=o&&o<=a&&a<=Ia)||s<-1||s>7)throw new RangeError("Invalid value");let l,_;for(l=o;;l++){let p=oo(l,t)*8,d=J_(e,l);if(d<=p){_=d;break}if(l>=a)throw new RangeError("Data too long")}for(let p of[zs,Fs,Ds])i&&_<=oo(l,p)*8&&(t=p);let c=[];for(let p of e){Ze(p.mode[0],4,c),Ze(p.numChars,Bs(p.mode,l),c);for(let d of p.getData())c.push(d)}let h=oo(l,t)*8;Ze(0,Math.min(4,h-c.length),c),Ze(0,(8-c.length%8)%8,c);for(let p=236;c.length<h;p^=253)Ze(p,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((p,d)=>u[d>>>3]|=p<<7-(d&7)),new Ma(l,t,u,s)}function Hs(e,t){let{ecc:o="L",boostEcc:a=!1,minVersion:s=1,maxVersion:i=40,maskPattern:l=-1,border:_=1}=t||{},c=typeof e=="string"?Q_(e):Array.isArray(e)?[js(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let h=nc(c,U_[o],s,i,l,a),u=oc({version:h.version,maskPattern:h.mask,size:h.size,data:h.modules,types:h.types},_);return t?.invert&&(u.data=u.data.map(p=>p.map(d=>!d))),t?.onEncoded?.(u),u}function oc(e,t=1){if(!t)return e;let{size:o}=e,a=o+t*2;e.size=a,e.data.forEach(i=>{for(let l=0;l<t;l++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:a},l=>!1)),e.data.push(Array.from({length:a},l=>!1));let s=wt.Border;e.types.forEach(i=>{for(let l=0;l<t;l++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:a},l=>s)),e.types.push(Array.from({length:a},l=>s));return e}function Vs({text:e,label:t}){let{data:o,size:a}=Hs(e,{border:4}),s=o.flatMap((i,l)=>i.map((_,c)=>_?`M${c} ${l}h1v1h-1z`:""));return n("svg",{class:"qr",viewBox:`0 0 ${a} ${a}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[n("rect",{width:a,height:a,fill:"#fff"}),n("path",{d:s.join("")})]})}var un={play:r("play_with_no_stakes"),money:r("play_for_stakes_and_write"),account:r("manage_this_account_and_its_tokens")},Qe=()=>v(y.GET("/v1/players/me/tokens")),Ot=e=>v(y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(te("not_found","unauthenticated")),Ae=e=>e?.scopes.length===Object.keys(un).length&&!e.expires_at,it=e=>e?.items.find(({current:t})=>t);function lt({name:e}){return e==="First token"?r("the_first_device"):e==="Unnamed token"?r("unnamed_token"):I(e)}var ac=1440*60*1e3;async function rc(){let{path:e}=await v(y.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,o=n(k,{children:[n(Vs,{text:t,label:r("a_qr_code_of_the_link")}),n(be,{label:r("sign_in_link"),text:t}),n("p",{children:r("it_works_once_for_ten_minutes")})]});await N(r("scan_this_on_the_other_device"),o)}function sc(e){if(Ae(e))return r("can_do_everything");let t=e.scopes.map(o=>un[o]).join(". ")||r("can_only_read");return e.expires_at?r("powers_until",{may:t,time:ue(e.expires_at)}):t}function Ys({tokens:e,manages:t,reload:o}){async function a(i){if(await N(r("end_this_token"),r("whatever_uses_name_is_signed_out",{name:lt(i)}),r("end_it")))return await Ot(i.id),o(),r("the_token_has_ended")}async function s(i,l){let _=Object.keys(un).filter(i),c=Date.parse((await v(y.GET("/v1/time"))).now),h=i("days")?new Date(c+Number(i("days"))*ac).toISOString().slice(0,10):null,{token:u}=await v(y.POST("/v1/players/me/tokens",{body:{name:i("name"),scopes:_,expires_at:h}}));l.reset(),o(),await N(r("copy_it_now"),n(be,{label:r("the_new_token"),text:u}))}return n("section",{class:"panel",children:[n("h2",{children:r("devices_and_tokens")}),n("ul",{class:"list",children:e.map(i=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:lt(i)}),n("small",{children:[sc(i),"."]}),n("small",{children:i.last_used_at?r("last_used_on_time",{time:ue(i.last_used_at)}):r("not_used_yet")})]}),i.current&&n("span",{class:"tag",children:r("this_browser")}),!i.current&&t&&n("button",{type:"button","aria-label":r("end_name",{name:lt(i)}),onClick:()=>R(()=>a(i)),children:r("end")})]},i.id))}),t&&n(k,{children:[n("button",{type:"button",class:"primary",onClick:()=>R(()=>rc().then(o)),children:r("sign_in_on_another_device")}),n("h3",{children:r("a_token_for_a_bot")}),n("form",{onSubmit:V(s),children:[n("div",{class:"fields",children:[n(M,{label:r("its_name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:r("my_bot")})}),n(M,{label:r("it_ends"),children:n("select",{name:"days",children:[n("option",{value:"",children:r("when_i_end_it")}),n("option",{value:"7",children:r("in_a_week")}),n("option",{value:"90",children:r("in_90_days")})]})}),n("fieldset",{children:[n("legend",{children:r("it_can_read_all")}),Object.entries(un).map(([i,l])=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:i,defaultChecked:i==="play"})," ",l]},i))]})]}),n("button",{type:"submit",children:r("make_the_token")})]})]})]})}var La=ee("mazzo.no-recovery-code",!1),ao=ee("mazzo.unsaved-recovery-code",!1),kt=e=>!!e?.has_recovery_code&&!ao.get();async function zt(e,t=r("i_have_saved_it")){let o=r("the_one_that_you_have");if(kt(e)&&!await N(r("replace_your_recovery_code"),o,r("replace_it")))return!1;ao.set(!0);let{code:a}=await v(y.POST("/v1/players/me/recovery-code")),s=n(k,{children:[n("p",{children:r("keep_it_somewhere_safe_outside")}),n(be,{label:r("recovery_code"),text:a})]});return ao.set(!await N(r("your_recovery_code"),s,t)),!ao.get()}async function Ks(){La.set(!1);let t=(await Qe()).items.filter(({current:i})=>!i),o=new Set(t.map(({id:i})=>i)),a=n(k,{children:[n("p",{children:r("whoever_has_a_device")}),t.map(i=>n("label",{class:"check",children:[n("input",{type:"checkbox",defaultChecked:!0,onChange:()=>o.delete(i.id)||o.add(i.id)})," ",lt(i)]},i.id))]});t.length&&await N(r("sign_out_your_other_devices"),a,r("sign_out_those_ticked"))&&await Promise.all([...o].map(Ot));let s=r("the_one_that_you_typed");await N(r("get_a_new_recovery_code"),s,r("get_a_new_code"))&&await zt()}function _t(){let{value:e,reload:t}=L(Qe,[]);return La.use()||!e||kt(e)||!Ae(it(e))?null:n("section",{class:"panel offer","aria-label":r("keep_your_account"),children:[n("p",{children:r("if_this_browser_forgets")}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>R(()=>zt(e).then(t)),children:r("get_a_recovery_code")}),n("button",{type:"button",onClick:()=>La.set(!0),children:r("not_now")})]})]})}var dn=ee("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function Na(){let[{player:e,invites:t},o]=[dn.get(),P.get()?.id];return e!==o&&Object.keys(t).length&&dn.set({player:o,invites:e?{}:t}),dn.get().invites}var ro=(e,t)=>dn.set({player:P.get()?.id,invites:{...Na(),[e]:t}});function Zs(e){return dn.use(),Object.hasOwn(Na(),e)?Na()[e]:void 0}function Qs(){let[e="",t]=location.hash.slice(2).split("?"),[o="",a=""]=e.split("/"),s=new URLSearchParams(t),i=s.get("invite");return i&&(ro(a,i),s.delete("invite"),mn(e,Object.fromEntries(s))),{page:o,id:a,query:s}}var Js=xe(Qs());addEventListener("hashchange",()=>Js.set(Qs()));var so=Js.use;function mn(...e){history.replaceState(history.state,"",z(...e))}function z(e,t={}){let o=Object.entries(t).flatMap(([a,s])=>s==null?[]:[[a,String(s)]]);return`#/${e}${o.length?`?${new URLSearchParams(o)}`:""}`}var K=(...e)=>location.assign(z(...e)),ct=(...e)=>new URL(z(...e),location.href).href;var Xs=r("guest",{number:100+Math.floor(Math.random()*900)}),ei=xe(!1);async function Se(e){async function t(){if(P.get())return;let o=e("key")?{"Registration-Key":e("key")}:{},a=await v(y.POST("/v1/players",{params:{header:o},body:{name:e("name")||Xs}}));P.get()||P.set(a)}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(o){throw J(o,"forbidden")&&ei.set(!0),o}}function Te(){let[e,t]=[P.use(),ei.use()];return e?null:n(k,{children:[n(M,{label:r("your_name"),children:n("input",{name:"name",dir:"auto",placeholder:Xs,maxLength:40,autocomplete:"nickname"})}),t&&n(M,{label:r("registration_key"),children:n("input",{name:"key"})})]})}var pn=15,Oa=ee("mazzo.seek",""),za=async()=>P.get()?(await v(y.GET("/v1/seeks"))).items:[],Fa=async()=>(await v(y.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,ti=(e,t)=>v(y.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:pn}},fetch:o=>st.send(o,{patienceMs:0})}));async function St(e){try{await v(y.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!J(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var ni=async()=>Oa.get()&&St(Oa.get()).catch(te("not_found","unauthenticated"));async function ic(e){let t=await za();if(t.length){let _=r("you_are_already_looking");if(!await N(r("replace_your_other_search"),_,r("replace_the_search")))return location.hash;let c=(await Promise.all(t.map(({id:h})=>St(h)))).find(Boolean);if(c)return z(`tables/${c}`)}let o=e&&(await Fa()).find(_=>_.rated);if(!o)return;let[a,s]=[r("go_to_that_game"),r("look_for_another")],i=r("its_clock_keeps_running"),l=await N(r("you_are_in_a_rated"),i,s,a);if(l!==s)return l?z(`tables/${o.id}`):location.hash}async function io(e,t){let o=await ic(e.rated);if(o)return o;let a={...e,deck:t,keep_for:pn,entropy:We("entropy of a seek")},{id:s,table:i}=await v(y.POST("/v1/seeks",{body:a}));return Oa.set(s),i?z(`tables/${i}`):z(`find/${s}`,{deck:t})}async function lc(e){let[t,o]=await Promise.all([Qe(),Fa()]).catch(te("unauthenticated"))??[],a=[o?.some(({turn_seconds:h})=>h)&&r("you_are_in_a_game"),r("this_browsers_token_ends_wherever")].filter(Boolean).join(" "),s=t?.items.filter(h=>Ae(h)&&!h.current)??[],i=kt(t);if(!Ae(it(t))||i&&s.length)return!!await N(e,a,r("sign_out"));let l=s.length?r("only_other_devices",{devices:rt(s.map(h=>r("quoted",{text:lt(h)}))),count:s.length}):r("no_other_device",{hasCode:i}),_=r("get_a_recovery_code_first"),c=await N(e,`${l} ${a}`,_,r("sign_out_anyway"));return c===_?zt(t,r("saved_so_sign_out")):!!c}function oi(){if(!navigator.onLine)throw new ae("no_answer","")}async function lo(e=r("sign_out_question")){try{if(oi(),await ni(),!await lc(e))return!1;oi(),await Ot("current")}catch(t){if(!(t instanceof ae))throw t;let o=r("this_browser_can_forget");if(!await N(r("the_server_did_not_answer"),o,r("forget_it_here")))return!1}return Lt(),!0}var _c={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},cc={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:r("a_mac"),Windows:"Windows",Linux:"Linux"};function uc(){let e=t=>Object.entries(t).find(([o])=>navigator.userAgent.includes(o))?.[1];return r("name_of_a_device",{browser:e(_c)??r("a_browser"),system:e(cc)??r("a_device")})}function ai(e){let t={"Idempotency-Key":We("a sign-in")};return v(y.POST("/v1/sessions",{params:{header:t},body:{code:e,name:uc()}}))}async function Da({recovered:e,...t}){let o=P.get(),a=r("switch_accounts",{name:I(o?.name??""),other:I(t.name)});if(!(o&&o.id!==t.id&&!await lo(a)))return P.set(t),e&&await Ks(),r("signed_in_as_name",{name:I(t.name)})}async function dc(e){let t=e("secret").replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");try{return await Da(await ai(t))}catch(o){let s=J(o,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await y.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!s)throw o;return Da({...s,token:t})}}async function mc(e,t){let o=P.get(),a=o&&e.startsWith(o.id),s=it(a&&await Qe().catch(te("unauthenticated"))||void 0),i;if(!s||!(t||Ae(s))){let l=await ai(e);if(i=await Da(l),!i){let _={Authorization:`Bearer ${l.token}`};return await y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:_}),location.replace("#/")}}return location.replace(z(t?`tables/${encodeURIComponent(t)}`:"")),i}function ri({query:e}){let[t,o]=x(),a=s=>R(()=>mc(s,e.get("table")).catch(i=>{throw o(i instanceof ae?s:void 0),i}));return B(()=>{let s=e.get("code");e.delete("code"),mn("sign-in"),s&&a(s)},[e]),t?n("section",{class:"panel narrow",children:[n(D,{children:r("the_link_has_not_signed")}),n("button",{type:"button",class:"primary",onClick:()=>a(t),children:r("try_again")})]}):n(Je,{children:n("section",{class:"panel narrow",children:[n(D,{children:r("you_are_signed_in")}),n("a",{href:"#/",children:r("go_to_the_lobby")})]})})}function Je({children:e}){return P.use()?e:n("section",{class:"panel narrow",children:[n(D,{children:r("who_is_playing")}),n("form",{class:"row end",onSubmit:V(Se),children:[n(Te,{}),n("button",{type:"submit",class:"primary",children:r("continue")})]}),n("h2",{children:r("played_here_before")}),n(hn,{})]})}var hn=()=>n(k,{children:[n("p",{children:r("on_a_device")}),n("form",{class:"row end",onSubmit:V(dc),children:[n(M,{label:r("recovery_code_or_token"),children:n("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),n("button",{type:"submit",children:r("sign_in")})]})]});var pc=5e3;async function qa(e){let{response:t}=await new ft(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function hc(){let e=P.get();if(!e)return;let t=await v(y.GET("/v1/players/me")).catch(te("unauthenticated"));if(!t)return{token:e.token,deleted:await qa(e.id)};t.name!==e.name&&P.get()===e&&P.set({...e,name:t.name})}function si(e){let t=L(hc,[e?.token],pc).value;return t?.token===e?.token?t:void 0}var ii=({me:e,deleted:t})=>n("section",{class:"panel narrow",children:[n(D,{children:t?r("this_account_has_been_deleted"):r("this_device_is_signed_out")}),!t&&n("p",{children:r("sign_in_has_ended",{name:I(e.name)})}),!t&&n(hn,{}),n("p",{children:n("button",{type:"button",class:t?"primary":"",onClick:Lt,children:r("go_on_without_it")})})]});var fc=4e3;async function gc(e){let t=n(k,{children:[n("p",{children:r("your_name_decks_and_tokens")}),n("p",{children:r("you_leave_your_books_so")})]});if(await N(r("delete_your_account"),t,r("delete_it_for_good")))return await v(y.DELETE("/v1/players/me")).catch(async o=>{if(!(J(o,"unauthenticated")&&await qa(e.id)))throw o}),Lt(),r("your_account_is_deleted")}function li({me:e}){let{value:t,error:o,reload:a}=L(Qe,[],fc),s=it(t),i=!!s?.scopes.includes("account");async function l(_){return P.set({...e,...await v(y.PATCH("/v1/players/me",{body:{name:_("name")}}))}),r("renamed")}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(D,{tab:r("account"),children:I(e.name)}),n(H,{error:o}),s&&!i&&n("p",{children:r("this_browser_was_signed")}),i&&n("form",{class:"row end",onSubmit:V(l),children:[n(M,{label:r("your_name"),children:n("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),n("button",{type:"submit",children:r("rename")})]}),Ae(s)&&n(k,{children:[n("h2",{children:r("recovery_code")}),n("p",{children:r("about_the_recovery_code",{has:kt(t)})}),n("button",{type:"button",onClick:()=>R(()=>zt(t).then(a)),children:kt(t)?r("replace_my_recovery_code"):r("get_a_recovery_code")})]}),n("h3",{children:r("leaving")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>R(async()=>await lo()&&r("signed_out")),children:r("sign_out")}),i&&n("button",{type:"button",onClick:()=>R(()=>gc(e)),children:r("delete_my_account")})]})]}),t&&!o&&n(Ys,{tokens:t.items,manages:i,reload:a})]})}var _o;function uo(){return L(()=>(_o??=v(y.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),_o.catch(()=>{_o=void 0}),_o),[]).value}var co="XXX",we=(e,t=2)=>e===co?r("points",{count:t}):e,mo=(e,t)=>new Intl.NumberFormat(gt,t).format(e);function _e(e,{currency:t,decimals:o},a=!1){let s={minimumFractionDigits:o,maximumFractionDigits:o},i=mo(`${e}e-${o}`,{...s,signDisplay:a?"exceptZero":"auto"});return I(`${i.replace("-","\u2212")}\xA0${we(t,Math.abs(e))}`)}function Pe(e,t,o=!1){let a={side:e?e<0?"debt":"credit":"square",amount:_e(Math.abs(e),t)};return o?r("my_balance",a):r("a_balance",a)}function ci(e){let t=[...mo(9876543210,{useGrouping:!1})].reverse();return[...e].map(a=>t.includes(a)?t.indexOf(a):a).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function _i(e){let t=e.replace(/\D/g,"");return e===t||e===ci(mo(BigInt(t),{useGrouping:"always"}))}function Xe(e,{currency:t,decimals:o}){let a=ci(e),[,s="",i=""]=_i(a)?["",a]:a.match(/^(.*)[.,٫](\d*)$/)??[],l=Number(s.replace(/\D/g,"")+i.padEnd(o,"0"));if(!_i(s)||i.length>o||!l||!Number.isSafeInteger(l)){let _=mo(1250.5,{minimumFractionDigits:o,maximumFractionDigits:o});throw new Error(r("not_an_amount",{unit:we(t),decimals:o,example:_}))}return l}function $e({amount:e,currency:t,sign:o}){let a=uo()?.get(t);return n(k,{children:a===void 0?"\u2026":_e(e,{currency:t,decimals:a},o)})}function po(){let e=[...uo()?.keys()??[]].filter(t=>t!=="EUR"&&t!==co);return n(M,{label:r("currency"),children:n("select",{name:"currency",children:["EUR",co,...e].map(t=>n("option",{value:t,children:t===co?r("points_no_money"):t},t))})})}var G={mediatore:"Mediatore",mei:"Mei"};function Tt({game:e,rated:t,seats:o,totals:a=[],winners:s=[]}){if(!t||e==="mei"||!s.length)return s;let i=[...a.keys()].filter(l=>!o[l]?.left);return i.filter(l=>i.every(_=>(a[_]??0)<=(a[l]??0)))}var ut=({seats:e},t)=>rt(t.map(o=>e[o]?.display_name??""));var yc=4e3;function Re(e){let t=async o=>e?v(y.GET("/v1/tables",{params:{query:{...e,cursor:o}}})):{items:[],next:null};return qe(`tables ${JSON.stringify(e)}`,t,[],yc)}var Ua=({player:e})=>e===P.get()?.id,vc=({to_act:e,you:t,invited:o})=>o.some(Ua)||e.includes(t??-1);function bc({status:e,seats:t,to_act:o,you:a,invited:s}){return e==="finished"?r("finished"):s.some(Ua)?r("your_seat_is_kept"):a===null&&s.length&&s.length===t.filter(i=>!i).length?r("seats_are_kept"):e==="waiting"?r("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):a===null?r("watch"):o.includes(a)?r("your_turn"):r("in_play")}var wc=e=>[e.rated&&r("rated"),Tt(e).length&&r("won_by_names",{names:ut(e,Tt(e))}),...e.invited.filter(Ua).map(({invited_by:t})=>r("invited_by",{name:I(t)})),e.seats.flatMap(t=>t?.display_name??[]).join(", ")||r("empty"),ue(e.created_at)].filter(Boolean).join(" \xB7 ");function Ue({tables:e,empty:t}){return e?.length?n("ul",{class:"list",children:e.filter(({id:o},a)=>e.findIndex(s=>s.id===o)===a).map(o=>n("li",{children:n("a",{href:z(`tables/${o.id}`),children:[n("span",{children:[n("strong",{children:[o.name?`${I(o.name)}: `:"",G[o.game]]})," ",o.stake&&n($e,{...o.stake}),n("small",{children:wc(o)})]}),n("span",{class:o.status!=="finished"&&vc(o)?"tag urgent":"tag",children:bc(o)})]})},o.id))}):n("p",{class:"soft",children:e?t:r("loading")})}var ne=({id:e})=>({path:{book:e}}),ui=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),Ft=e=>e.balances.filter(({former:t,deleted:o})=>!t&&!o),ho=({deleted:e})=>e?r("tag_for_a_deleted_account"):r("former_member"),Dt=e=>e.max_stake?r("a_stake_is_at_most_amount",{amount:_e(e.max_stake,e)}):r("a_stake_can_be_any_amount"),qt=e=>e?r("nobody_can_be_made"):r("the_treasurer_can_charge_any"),fo=({amounts:e},{deleted:t})=>t.some(o=>o in e);function Be({amounts:e,from:t="",to:o="",amount:a},s,i){let l=_=>s[_]??r("another_member");return a?r("a_payment",{from:l(t),to:l(o),amount:_e(a,i)}):Object.entries(e).map(([_,c])=>`${l(_)} ${_e(c,i,!0)}`).join(" \xB7 ")}function go(e,t){return Object.entries(e).some(([a,s])=>s*t>0&&a!==P.get()?.id)?r("that_takes_effect_once_all"):r("that_costs_only_you_so")}var Ba=(e,t)=>rt(e.map(o=>t[o]??"")),yo=({waiting_for:e,display_names:t})=>Ba(e,t);function ja(e,t){let o=r("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?r("written_off"):t?`${o}: ${I(t)}`:o}function vo({table:e,round:t,type:o,payment:a,reason:s,note:i}){return e?r("round_round_of_a_table",{round:t}):ja(o==="reversal"&&a?"payment-reversal":o,s??i)}var fn=e=>r("reference_to_a_line",{title:vo(e),time:ue(e.at)}),bo=({id:e,former:t},o)=>t?v(y.GET("/v1/players/me/statement",{params:{query:{tz:yt,book:e,...o}}})):v(y.GET("/v1/books/{book}/statement",{params:{...ne({id:e}),query:{tz:yt,...o}}})),wo=e=>Ye(t=>v(y.GET("/v1/books/{book}/proposals",{params:{...ne(e),query:{status:"open",limit:100,cursor:t}}})));async function Ut(e,t){let o=await v(y.POST("/v1/books/{book}/proposals",{params:ne(e),body:t}));return e.reload(),o.status==="open"?r("proposed",{names:yo(o)}):r("it_is_entered_in_the_book")}function kc(e,t){if(t==="name")return e.name;let o={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(gt,o):""}function di({book:e,reload:t}){let[o,a]=x({}),s=l=>({name:l,value:o[l]?.typed??kc(e,l),onInput:_=>a({...o,[l]:{from:e,...o[l],typed:_.currentTarget.value}})});async function i(l){let _={};o.name&&(_.name=l("name")),o.max_stake&&(_.max_stake=l("max_stake")?Xe(l("max_stake"),e):null);let c=await v(y.GET("/v1/books/{book}",{params:ne(e)})),h=p=>o[p]&&![o[p].from[p],_[p]].includes(c[p]),u=[h("name")&&r("the_book_is_now_called_name",{name:I(c.name)}),h("max_stake")&&Dt(c)].filter(Boolean).join(" ");if(!(u&&!await N(r("another_device_has_changed_this"),u,r("replace_that_with_mine")))){if(l("needs_consent")){if(!await N(r("always_need_consent"),`${qt(!0)} ${r("this_cannot_be_undone")}`,r("turn_it_on")))return;_.needs_consent=!0}return await v(y.PATCH("/v1/books/{book}",{params:ne(e),body:_})),a({}),t(),r("saved")}}return n("form",{onSubmit:V(i),children:[n("div",{class:"fields",children:[n(M,{label:r("name"),children:n("input",{dir:"auto",required:!0,maxLength:80,...s("name")})}),n(M,{label:r("highest_stake_in_unit",{unit:we(e.currency)}),children:n("input",{inputMode:"decimal",placeholder:r("no_limit"),...s("max_stake")})}),!e.needs_consent&&n(Ga,{})]}),n("button",{type:"submit",children:r("save")})]})}var Ga=({on:e})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",r("always_need_the_consent")]});var Wa=({book:{id:e,invite:t}})=>t?n(be,{label:r("invite_link"),text:ct(`books/${e}`,{invite:t})}):null;function $t(e){let{label:t,of:o,text:a,work:s,done:i}=e,l=o?`${t}: ${o}`:t,_=async()=>await N(l,a,t)&&s().then(()=>i);return n("button",{type:"button","aria-label":l,onClick:()=>R(async()=>await _()||null),children:t})}function mi({book:e,reload:t}){let o={treasurer:P.use()?.id};return n("section",{class:"panel offer",children:[n("h2",{children:r("this_book_needs_a_treasurer")}),n("p",{children:r("its_treasurer_has_deleted_their_account")}),n($t,{label:r("become_the_treasurer"),text:r("you_then_run_the_book"),work:()=>v(y.PATCH("/v1/books/{book}",{params:ne(e),body:o})).then(t),done:r("you_are_the_treasurer")})]})}function pi({book:e,reload:t}){let o=P.use()?.id,[a,s]=[ne(e),e.treasurer===o],i=_=>v(y.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:_}}})),l=({player:_,display_name:c,outstanding:h,deleted:u})=>n("div",{class:"row",children:[!u&&n($t,{label:r("make_treasurer"),of:c,text:r("they_then_run_the_book"),work:()=>v(y.PATCH("/v1/books/{book}",{params:a,body:{treasurer:_}})).then(t),done:r("name_is_the_treasurer",{name:c})}),n($t,{label:r("remove"),of:c,text:r("they_lose_the_book",{balance:Pe(h,e)}),work:()=>i(_).then(t),done:r("name_is_removed",{name:c})})]});return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:r("members")}),n("ul",{class:"list",children:e.balances.map(_=>n("li",{children:[n("strong",{children:_.display_name})," ",_.player===o&&n("span",{class:"tag",children:r("tag_for_you")})," ",_.player===e.treasurer&&!_.deleted&&n("span",{class:"tag gold",children:r("treasurer")}),(_.former||_.deleted)&&n("span",{class:"tag",children:ho(_)}),s&&_.player!==o&&!_.former&&l(_)]},_.player))}),s&&Ft(e).length===1?n($t,{label:r("close_this_book"),text:r("everybody_must_be_square"),work:()=>v(y.DELETE("/v1/books/{book}",{params:a})).then(()=>K("books")),done:r("the_book_is_closed")}):n($t,{label:r("leave_this_book"),text:r("you_must_be_square"),work:()=>i("me").then(()=>K("books")),done:r("you_have_left_the_book")})]}),n("section",{class:"panel",children:[n("h2",{children:r("newcomers")}),n("p",{children:e.closed?r("the_book_is_closed_to_newcomers"):r("anybody_who_has_the_invite")}),n(Wa,{book:e}),s&&n("div",{class:"row",children:[n($t,{label:r("get_a_new_link"),text:r("any_earlier_link_stops_working"),work:()=>v(y.POST("/v1/books/{book}/invite",{params:a})).then(t),done:r("there_is_a_new_invite_link")}),!e.closed&&n($t,{label:r("close_to_newcomers"),text:r("nobody_can_join_until"),work:()=>v(y.DELETE("/v1/books/{book}/invite",{params:a})).then(t),done:r("closed_to_newcomers")})]}),n("h2",{class:"later",children:r("settings")}),n("p",{children:[Dt(e)," ",e.treasurer&&qt(e.needs_consent)]}),s&&n(di,{book:e,reload:t})]})]})}function hi({book:e}){let t=P.use()?.id,o=Re({book:e.id,limit:10});return n("section",{class:"panel",children:[n("h2",{children:r("balances")}),n(Me,{label:r("each_members_balance"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:r("player")}),n("th",{scope:"col",children:r("won")}),n("th",{scope:"col",children:r("balance")})]})}),n("tbody",{children:e.balances.filter(({former:a,deleted:s,won:i,outstanding:l})=>!(a||s)||i||l).map(({player:a,display_name:s,won:i,outstanding:l,former:_,deleted:c})=>n("tr",{children:[n("th",{scope:"row",children:[s," ",a===t&&n("small",{children:[r("tag_for_you")," "]}),a===e.treasurer&&!c&&n("small",{children:r("treasurer")}),(_||c)&&n("small",{children:ho({deleted:c})})]}),n("td",{children:_e(i,e,!0)}),n("td",{children:Pe(l,e)})]},a))})]})}),n(Wa,{book:e}),n("h3",{children:r("tables")}),o.error?n(H,{error:o.error}):n(Ue,{tables:o.items,empty:r("none_yet")}),n(X,{more:o.more,children:r("show_earlier_tables")})]})}function Ha(e){return Array.isArray(e)?`[${e.map(Ha).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e):`{${Object.entries(e).sort(([o],[a])=>o<a?-1:1).map(([o,a])=>`${JSON.stringify(o)}:${Ha(a)}`).join(",")}}`}var fi=async e=>Sa(new Uint8Array(await crypto.subtle.digest("SHA-256",e)));async function gi(e){let t="0".repeat(64);for(let{hash:o,...a}of e)if(t=await fi(new TextEncoder().encode(t+Ha(a))),t!==o)return{ok:!1,detail:r("event_version_does_not_match",{version:a.version})};return{ok:!0,detail:r("the_hash_chain_of_length",{length:e.length})}}async function yi(e){let t=String(e[0]?.data.commitment);for(let{data:o}of e.filter(({type:a})=>a==="seed_revealed")){let a=String(o.seed);if(await fi(Uint8Array.from(a.match(/../g)??[],s=>Number.parseInt(s,16)))!==t)return{ok:!1,detail:r("seed_is_wrong",{round:Number(o.round)})};t=a}return{ok:!0,detail:r("every_seed_leads_back")}}var ko=({of:e})=>e?n("ul",{class:"findings",children:e.map(({ok:t,detail:o})=>n("li",{class:t?"":"trouble",children:[n("strong",{children:t?r("passed"):r("failed")})," ",o]},o))}):n("p",{children:r("checking")});function vi({table:e,exported:t,invite:o}){let{id:a}=e,s=L(()=>Promise.all([gi(t.events),yi(t.events)]),[a]),i=L(()=>v(y.GET("/v1/tables/{table}/audit",{params:Ce(a,o),fetch:Ve})),[a]),l=i.value?.ok&&(s.value??[]).every(({ok:_})=>_);return n("section",{class:"panel proof",children:[n("h2",{children:r("was_it_fair")}),i.value&&(s.value||!crypto.subtle)&&n("p",{class:l?"":"trouble",children:l?r("fair"):r("not_proved")}),n("details",{open:!l&&!!i.value,children:[n("summary",{children:r("the_checks")}),n("h3",{children:r("checked_by_this_browser")}),crypto.subtle?n(ko,{of:s.value}):n("p",{children:r("no_webcrypto")}),n("h3",{children:r("the_servers_audit")}),n(ko,{of:i.value?.checks})]}),i.value?.notes.map(_=>n("p",{children:_},_)),n("p",{children:he("how_to_verify_a_table",{command:n("code",{children:"mazzo verify"})})}),n("button",{type:"button",onClick:()=>R(()=>ve(`v1/tables/${a}/export`,o)),children:r("download_the_export")}),n(H,{error:i.error})]})}function bi({book:e}){let{value:t,error:o}=L(()=>v(y.GET("/v1/books/{book}/audit",{params:ne(e),fetch:Ve})),[e.id]),a=t?.ok&&!t.unchecked;return n("section",{class:"panel narrow proof",children:[n("h2",{children:r("is_the_book_right")}),!t&&!o&&n("p",{role:"status",children:r("checking_every_line_and_every_table")}),t&&n(k,{children:[n("p",{class:a?"":"trouble",children:a?r("book_is_sound"):r("book_is_not_proved")}),n("details",{open:!a,children:[n("summary",{children:r("the_checks")}),n(ko,{of:t.checks})]}),t.notes.map(s=>n("p",{children:s},s))]}),n(H,{error:o}),n("p",{children:he("how_to_verify_a_book",{command:n("code",{children:"mazzo verify --complete"})})}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>R(()=>ve(`v1/books/${e.id}/bundle`)),children:r("download_the_bundle")}),n("button",{type:"button",onClick:()=>R(()=>ve(`v1/books/${e.id}/receipt`)),children:r("download_a_receipt")})]})]})}var Sc=50,Tc={xlsx:r("download_spreadsheet"),csv:r("download_csv")},So=(e,{names:t})=>({...e.display_names,...t}),To=({url:e,range:t})=>n("div",{class:"row",children:Object.entries(Tc).map(([o,a])=>n("button",{type:"button",onClick:()=>R(()=>ve(`${e}?${new URLSearchParams({...t,tz:yt,format:o})}`)),children:a},o))});function $o({ledger:e,version:t}){let[o,a]=_n("period",{from:"",to:""}),s=Object.fromEntries(Object.entries(o).filter(([,i])=>i));return n("section",{class:"panel statement",children:[n("h2",{children:r("statement")}),n("div",{class:"row end",children:[["from","to"].map(i=>n(M,{label:i==="from"?r("from"):r("until"),children:n("input",{type:"date",value:o[i],onChange:l=>a({...o,[i]:l.currentTarget.value})})},i)),e.former?n(To,{url:"v1/players/me/statement",range:{...s,book:e.id}}):n(To,{url:`v1/books/${e.id}/statement`,range:s})]}),n(Mc,{ledger:e,version:t,range:s},o)]})}function $c({ledger:e,version:t},o){let[a,s]=x([]),[i,l]=x(null),[_,c]=x(),h=f=>bo(e,{...o,...f}),u=f=>s(S=>[...new Map([...S,...f].map(A=>[A.version,A])).values()].sort((A,F)=>F.version-A.version));async function p(f){let S=await h({order:"newest",limit:Sc,cursor:f});return u(S.items),c(S),l(S.next),S}let[d,m]=_n(`lines ${o.from} ${o.to}`,1),g=async f=>u(await Ye(S=>h({from:f,cursor:S}))),{error:w}=L(()=>a[0]&&!o.from&&!o.to?g(a[0].at):rn(p,d).then(()=>{}),[t]);return{lines:a,ends:_,error:w,more:i?()=>R(()=>p(i).then(()=>m(d+1))):void 0}}var wi=(e,t)=>`${fn(t)}: ${Be(t,So(t,e),e)}.`;async function Ec(e,t){let o=`${wi(e,t)} ${r("you_ask_to_undo_it")} ${go(t.amounts,1)}`,a=await eo(r("dispute_this_line"),o,r("dispute_it"),{label:r("what_is_wrong_with_it"),maxLength:200});if(a!==void 0)return Ut(e,{kind:"reversal",line:t.id,reason:a||r("no_reason_given")})}function xc({ledger:e,reversal:t,shown:o}){let a={book:e.id,proposal:t.id},s=()=>v(y.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:a}})),i=L(async()=>o?void 0:s(),[]).value,l=o??i?.disputed_line;return l?n("small",{children:r("undoes_line",{line:fn(l)})}):null}async function Cc(e,t){let o=`${wi(e,t)} ${r("that_will_be_owed_again")}`;if(!await N(r("reverse_this_payment"),o,r("reverse_it")))return;let a={book:e.id,payment:t.id};return await v(y.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:a}})),e.reload(),r("the_payment_is_reversed")}function Mc({range:e,...t}){let[o,{ledger:a}]=[P.use()?.id??"",t],{lines:s,ends:i,more:l,error:_}=$c(t,e),c=new Set(s.map(({reverses:u})=>u));function h(u){if(u.reversed||c.has(u.id))return n("span",{class:"tag",children:r("reversed")});if(a.proposals.some(d=>d.line===u.id))return n("span",{class:"tag urgent",children:r("disputed")});if(a.closedForGood||fo(u,a))return null;let p=u.type==="payment"&&!a.former&&a.mayEnter(u.from,u.to);return u.type!=="reversal"&&(p||!!u.amounts[o])&&n("button",{type:"button",onClick:()=>R(()=>(p?Cc:Ec)(a,u)),children:p?r("reverse"):r("dispute")})}return n(k,{children:[n(H,{error:_}),i&&(e.from||e.to)&&n(Ac,{...i,ledger:a}),n("ul",{class:"list",children:s.map(u=>n("li",{class:"row spread",children:[n("div",{children:[n("strong",{children:n(Pc,{line:u})}),n("small",{children:[ue(u.at),u.entered_by&&r("by_name",{name:So(u,a)[u.entered_by]}),u.approved_by.length>0&&r("approved_by_names",{names:Ba(u.approved_by,So(u,a))}),u.game&&G[u.game],u.played_at&&r("played_on_date",{date:vt(u.played_at)})].filter(Boolean).join(" \xB7 ")}),u.reverses&&n(xc,{ledger:a,reversal:u,shown:s.find(({id:p})=>p===u.reverses)}),Be(u,So(u,a),a)]}),h(u)]},u.id))}),n(X,{more:l,children:r("show_earlier_lines")})]})}var Ac=({opening:e,closing:t,ledger:o})=>n(Me,{label:r("balances_at_both_ends"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:r("player")}),n("th",{scope:"col",children:r("opening")}),n("th",{scope:"col",children:r("closing")})]})}),n("tbody",{children:t.map(({player:a,outstanding:s},i)=>n("tr",{children:[n("th",{scope:"row",children:o.names[a]??r("you")}),n("td",{children:Pe(e[i]?.outstanding??0,o)}),n("td",{children:Pe(s,o)})]},a))})]})}),Pc=({line:e})=>e.table?n("a",{href:z(`replays/${e.table}`,{round:e.round}),children:vo(e)}):vo(e);var Eo=()=>Ye(e=>v(y.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),Rc=1e4,Ic=20,Va=e=>v(y.GET("/v1/players/me/balances",{params:{query:{...e,limit:Ic}}}));function Si(e){let t=de([]);async function o(a){let{balances:s,books:i,next:l}=await Va({cursor:a,waiting:e});return t.current=s,{items:i,next:l??null}}return{...qe("books",o,[],Rc),totals:t.current}}var Ti=({books:e})=>n("ul",{class:"list",children:e.map(t=>n("li",{children:n("a",{href:z(`books/${t.book}`),children:[n("span",{children:[n("strong",{children:I(t.name)}),n("small",{children:[t.former&&`${t.has_members?r("no_longer_a_member"):r("closed")} \xB7 `,Pe(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&n("span",{class:"tag urgent",children:r("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function $i(){let{items:e,more:t}=Si(!0);return e?.length?n("section",{class:"panel",children:[n("h2",{children:r("waiting_for_your_approval")}),n(Ti,{books:e}),n(X,{more:t,children:r("older_books")})]}):null}var ki=(e,t)=>n("strong",{children:n($e,{amount:Math.abs(e),currency:t})});function Ei(){let{items:e=[],totals:t,more:o,error:a}=Si();async function s(i){let l={name:i("name"),currency:i("currency"),needs_consent:!!i("needs_consent")};K(`books/${(await v(y.POST("/v1/books",{body:l}))).id}`)}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(D,{children:r("my_books")}),n("p",{class:"soft",children:r("a_book_is_a_groups")}),n(H,{error:a}),t.filter(({outstanding:i})=>i).map(({currency:i,outstanding:l})=>n("p",{children:l<0?he("in_all_you_owe_amount",{amount:ki(l,i)}):he("in_all_you_are_owed_amount",{amount:ki(l,i)})},i)),n(Ti,{books:e.filter(i=>!i.former||i.outstanding||i.proposals_waiting)}),o&&n("p",{children:n(X,{more:o,children:r("older_books")})}),e.length>0&&n(k,{children:[n("h2",{children:r("my_lines_in_all_my_books")}),n(To,{url:"v1/players/me/statement"})]})]}),n("form",{class:"panel",onSubmit:V(s),children:[n("h2",{children:r("open_a_book")}),n("div",{class:"fields",children:[n(M,{label:r("name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:r("thursday_club")})}),n(po,{})]}),n(Ga,{on:!0}),n("p",{class:"soft",children:r("about_consent")}),n("button",{type:"submit",class:"primary",children:r("open_book")})]})]})}function xi(e){throw J(e,"not_found")?new Error(r("that_invite_link_does_not_work")):e}function gn({id:e,invite:t,joined:o,otherwise:a}){let s={...ne({id:e}),header:{Invite:t}},{value:i,error:l}=L(()=>v(y.GET("/v1/books/{book}/invitation",{params:s})).catch(xi),[t]);async function _(h){await Se(h),await v(y.POST("/v1/books/{book}/members",{params:ne({id:e}),body:{invite:t}})).catch(xi),o?.()}if(l&&a)return a;if(!i)return n(le,{error:l});let c={count:i.members,currency:we(i.currency),treasurer:I(i.treasurer_name)};return n("section",{class:"panel narrow",children:[n(D,{children:r("invitation_to_a_book",{name:I(i.name)})}),n("p",{children:[r("facts_of_a_book",c)," ",Dt(i)," ",qt(i.needs_consent)]}),n("p",{class:"soft",children:r("what_a_book_is")}),n("form",{class:"row end",onSubmit:V(_),children:[n(Te,{}),n("button",{type:"submit",class:"primary",children:r("join_the_book")})]}),!P.get()&&n(k,{children:[n("h2",{children:r("played_here_before")}),n(hn,{})]})]})}var Lc=50;async function xo(e,t){let o=c=>Object.keys({...t,...c.amounts}).every(h=>t[h]===c.amounts[h]),[a,{items:s}]=await Promise.all([wo(e),bo(e,{order:"newest",limit:Lc})]),i=s.find(c=>o(c)&&c.type!=="reversal"&&!c.reversed),l=a.some(o)?r("the_same_is_already_waiting"):i&&r("the_same_was_entered_on_time",{time:ue(i.at)}),_=Ms(`/books/${e.id}/`)?r("repeat_of_an_attempt"):r("counts_twice");return l&&n("p",{class:"trouble",children:[l," ",_]})}function Ci({book:e,ledger:t}){let[o,a]=x(!0),s=Ft(e);async function i(l){let _={};for(let{player:m,display_name:g}of s){let[w,f]=["won","lost"].map(S=>l(`${S} ${m}`).replace(/^[0.,]+$/,""));if(w&&f)throw new Error(r("fill_in_what_name_won",{name:g}));(w||f)&&(_[m]=w?Xe(w,e):-Xe(f??"",e))}let c=Object.values(_).reduce((m,g)=>m+g,0);if(!Object.keys(_).length)throw new Error(r("fill_in_who_won"));if(c){let m={amount:_e(Math.abs(c),e),moreWon:c>0};throw new Error(r("wins_and_losses_differ",m))}let h=n(k,{children:[await xo(t,_),n("p",{children:[Be({amounts:_},t.names,e),". ",go(_,-1)]})]});if(!await N(r("propose_this"),h,r("propose_it")))return;let u={amounts:_,reason:l("reason"),played_at:l("played_at")||void 0},p=l("game")||void 0,d=await Ut(t,o?{kind:"result",game:p,...u}:{kind:"adjustment",...u});return K(`books/${e.id}`),d}return n("form",{class:"panel narrow",onSubmit:V(i),children:[n("h2",{children:r("a_game_played_elsewhere")}),n("div",{class:"fields pairs",children:[n(M,{label:r("what_it_was"),children:n("select",{name:"game",onChange:l=>a(l.currentTarget.value!=="adjustment"),children:[Object.entries(G).map(([l,_])=>n("option",{value:l,children:_},l)),n("option",{value:"",children:r("another_game")}),n("option",{value:"adjustment",children:r("no_game")})]})}),n(M,{label:r("when"),children:n("input",{name:"played_at",type:"date"})})]}),n(M,{label:r("description"),children:n("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:r("at_annas_kitchen_table")})}),n("table",{class:"figures entry",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:r("in_unit",{unit:we(e.currency)})}),n("th",{scope:"col",children:r("won")}),n("th",{scope:"col",children:r("lost")})]})}),n("tbody",{children:s.map(({player:l,display_name:_})=>n("tr",{children:[n("th",{scope:"row",children:_}),["won","lost"].map(c=>n("td",{children:n("input",{name:`${c} ${l}`,"aria-label":r("won_or_lost_by",{name:_,way:c}),inputMode:"decimal"})},c))]},l))})]}),n("button",{type:"submit",class:"primary",children:r("propose")})]})}async function Mi(e,t){let o=Be({...t,amounts:{}},e.names,e),a=await xo(e,{[t.from]:t.amount,[t.to]:-t.amount}),s=l=>n(k,{children:[a,n("p",{children:l})]});if(!e.mayEnter(t.to,t.from)){let l=r("counts_once_confirmed",{what:o,name:e.names[t.to]});return await N(r("ask_for_this_to_be_confirmed"),s(l),r("ask"))?Ut(e,{kind:"payment",...t}):null}if(!await N(r("record_this_payment"),s(`${o}.`),r("record_it")))return;let i=await v(y.POST("/v1/books/{book}/payments",{params:ne(e),body:t}));return e.reload(),r("recorded_on_time",{time:ue(i.at),what:o})}async function Nc(e,t){let{names:o}=e,a={from:o[t.from],to:o[t.to],amount:_e(t.amount,e)},s=r("about_a_write_off",a);if(await N(r("write_off_this_debt"),s,r("write_it_off")))return await v(y.POST("/v1/books/{book}/write-offs",{params:ne(e),body:t})),e.reload(),r("the_debt_is_written_off")}function Ya({ledger:e}){let t=P.use()?.id,{names:o,transfers:a,deleted:s}=e,i=Object.keys(o).filter(p=>!s.includes(p)),l=a.find(({from:p,to:d})=>(p===t||d===t)&&i.includes(p)&&i.includes(d));async function _(p,d){let m=Xe(p("amount"),e),g=await Mi(e,{from:p("from"),to:p("to"),amount:m,note:p("note")||void 0});return g&&d.reset(),g}let c=(p,d,m)=>n(M,{label:d,children:n("select",{name:p,children:i.toSorted((g,w)=>+(w===m)-+(g===m)).map(g=>n("option",{value:g,children:o[g]},g))})}),h=({from:p,to:d})=>e.proposals.reduce((m,g)=>m+(g.kind==="payment"&&g.from===p&&g.to===d?g.amount??0:0),0);function u(p){let{from:d,to:m}=p;if(s.includes(d)||s.includes(m))return(s.includes(m)?d===t||e.isTreasurer:e.mayEnter(m,d))?n("button",{type:"button",onClick:()=>R(()=>Nc(e,p)),children:r("write_off")}):n("span",{class:"tag",children:r("deleted_account")});let g={...p,amount:p.amount-h(p)};return g.amount<=0?n("span",{class:"tag",children:r("to_be_confirmed")}):(d===t||e.mayEnter(m,d))&&n("button",{type:"button",class:"primary",onClick:()=>R(()=>Mi(e,g)),children:d===t?r("i_have_paid"):r("mark_as_paid")})}return n("section",{class:"panel",children:[n("h2",{children:r("who_should_pay_whom")}),!a.length&&n("p",{role:"status",children:r("everybody_is_square")}),n("ul",{class:"list",children:a.map(p=>n("li",{class:"row spread",children:[n("span",{children:[he("from_pays_to_amount",{from:o[p.from],to:o[p.to],amount:n("strong",{children:_e(p.amount,e)})}),h(p)>0&&h(p)<p.amount&&n("small",{children:r("part_to_be_confirmed",{amount:_e(h(p),e)})})]}),u(p)]},p.from+p.to))}),i.length>1&&n(k,{children:[n("h3",{children:r("record_another_amount")}),n("form",{onSubmit:V(_),children:[n("div",{class:"fields pairs",children:[c("from",r("paid_by"),l?.from??i.find(p=>p!==t)),c("to",r("paid_to"),l?.to??t),n(M,{label:r("amount_in_unit",{unit:we(e.currency)}),children:n("input",{name:"amount",inputMode:"decimal",required:!0})}),n(M,{label:r("note"),children:n("input",{name:"note",dir:"auto",maxLength:200,placeholder:r("optional")})})]}),n("button",{type:"submit",children:r("record_payment")})]})]})]})}function Ka(e,t){let{disputed_line:o,display_names:a}=e;return o?r("to_undo_line",{line:fn(o),amounts:Be(o,a,t)}):Be(e,a,t)}function Ai({proposal:e,ledger:t,state:o}){let{kind:a,game:s,played_at:i,reason:l,note:_,display_names:c,proposed_by:h,at:u}=e;return n("div",{children:[n("strong",{children:ja(a==="reversal"?"dispute":a,l??_)}),n("small",{children:[s&&G[s],i&&r("played_on_date",{date:vt(i)}),r("proposed_by",{name:c[h],time:ue(u)}),o].filter(Boolean).join(" \xB7 ")}),Ka(e,t)]})}function Za({ledger:e}){let t=P.use()?.id??"",o=l=>Number(l.waiting_for.includes(t)),a=({id:l})=>({path:{book:e.id,proposal:l}});async function s(l){let _=_e(-(l.amounts[t]??0),e),c=l.kind==="payment"?r("you_confirm_that_you_got_cost",{cost:_}):r("it_costs_you_cost",{cost:_});if(!await N(r("approve_this"),`${Ka(l,e)}. ${c}.`,r("approve_it")))return;let h=await v(y.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:a(l)}));return e.reload(),h.status==="open"?r("approved",{names:yo(h)}):r("it_is_entered_in_the_book")}async function i(l){let _=l.proposed_by===t,c=`${Ka(l,e)}. ${r("it_will_not_be_entered")}`,h=r("withdraw_or_reject_it",{own:_});if(await N(r("withdraw_or_reject_this",{own:_}),c,h))return await v(y.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:a(l)})),e.reload(),r("it_will_not_be_entered")}return e.proposals.length?n("section",{class:"panel offer",children:[n("h2",{children:e.proposals.some(o)?r("waiting_for_you"):r("waiting_for_approval")}),n("ul",{class:"list",children:e.proposals.toSorted((l,_)=>o(_)-o(l)).map(l=>{let _=l.proposed_by===t?r("withdraw"):(l.amounts[t]??0)<0&&r("reject"),c=fo(l,e)||e.deleted.includes(l.proposed_by),h=c?r("cannot_be_entered"):o(l)&&l.waiting_for.length===1?r("waiting_for_you"):r("waits_for_names",{names:yo(l)});return n("li",{children:[n(Ai,{proposal:l,ledger:e,state:h}),n("div",{class:"row",children:[!!o(l)&&!c&&n("button",{type:"button",class:"primary",onClick:()=>R(()=>s(l)),children:r("approve")}),_&&n("button",{type:"button",onClick:()=>R(()=>i(l)),children:_})]})]},l.id)})})]}):null}function Oc({rejected_by:e,proposed_by:t,display_names:o}){return e?e===t?r("withdrawn"):r("rejected_by_name",{name:o[e]}):r("entered_in_another_way")}function Qa({ledger:e}){let t=i=>v(y.GET("/v1/books/{book}/proposals",{params:{...ne(e),query:{status:"rejected",limit:3,cursor:i}}})),{items:o,more:a,error:s}=qe("rejected proposals",t,[e.proposals.length]);return o?.length?n("section",{class:"panel",children:[n("h2",{children:r("not_entered")}),n("ul",{class:"list",children:o.map(i=>n("li",{children:n(Ai,{proposal:i,ledger:e,state:Oc(i)})},i.id))}),n(X,{more:a,children:r("show_earlier_proposals")})]}):n(H,{error:s})}var zc=2e3,Fc={"":r("owed"),lines:r("lines"),game:r("add_a_game"),members:r("members"),audit:r("audit")};async function Dc(e){let t=ne({id:e}),o=await wo({id:e}),a=await v(y.GET("/v1/books/{book}",{params:t})).catch(te("not_found"));return{proposals:o,book:a,own:a?void 0:(await Va({book:e})).books[0]}}function Pi({id:e,invite:t,view:o}){let a=P.use()?.id,{value:s,error:i,reload:l}=L(()=>Dc(e),[e],zc),{book:_,own:c,proposals:h=[]}=s??{};if(_){let d=_.treasurer===a,m=d&&!_.needs_consent,g=$=>_.balances.some(({player:A,former:F})=>A===$&&F),w=($,A)=>$===a||m&&A!==a&&!g($),f=_.balances.filter($=>$.deleted).map($=>$.player),S={..._,names:ui(_),deleted:f,proposals:h,mayEnter:w,isTreasurer:d,reload:l};return n(qc,{book:_,ledger:S,view:o})}if(!c)return t&&J(i,"not_found")?n(gn,{id:e,invite:t,joined:l}):n(le,{error:i});let u=d=>d===a,p=n(Uc,{own:c,ledger:{...c,id:e,closedForGood:!c.has_members,deleted:c.deleted_players,names:{[a??""]:I(P.get()?.name),...c.display_names},proposals:h,mayEnter:u,reload:l}});return t?n(gn,{id:e,invite:t,joined:l,otherwise:p},"again"):p}function qc({book:e,ledger:t,view:o}){return n(k,{children:[n("div",{class:"bar",children:[n(D,{children:I(e.name)}),n("span",{class:"gap"}),n("a",{class:"button primary",href:z("new",{book:e.id}),children:r("new_table_in_this_book")})]}),n("nav",{class:"tabs","aria-label":r("this_book"),children:Object.entries(Fc).map(([a,s])=>n("a",{href:z(`books/${e.id}`,{view:a||null}),"aria-current":a===o&&"page",children:s},a))}),e.treasurer&&t.deleted.includes(e.treasurer)&&n(mi,{book:e,reload:t.reload}),o==="game"?n(Ci,{book:e,ledger:t}):o==="members"?n(pi,{book:e,reload:t.reload}):o==="lines"?n($o,{version:e.version,ledger:t}):o==="audit"?n(bi,{book:e}):n(k,{children:[n(Za,{ledger:t}),n("div",{class:"columns",children:[e.balances.length>1&&n(Ya,{ledger:t}),n(hi,{book:e})]}),n(_t,{}),n(Qa,{ledger:t}),n($o,{version:e.version,ledger:t})]})]})}var Uc=({own:e,ledger:t})=>n(k,{children:[n("section",{class:"panel",children:[n(D,{children:I(e.name)}),n("p",{children:[e.has_members?r("you_are_no_longer"):r("this_book_is_closed")," ",Pe(e.outstanding,e,!0),"."]})]}),n(Za,{ledger:t}),e.transfers.length>0&&n(Ya,{ledger:t}),n(Qa,{ledger:t}),n($o,{version:e.outstanding,ledger:t})]});function Ri({query:e}){let t=P.use()?.id,o=["game","opponent","book","since","until"].flatMap(f=>e.get(f)?[[f,e.get(f)]]:[]),a=Object.fromEntries(o),s={...a,player:"me",status:"finished",tz:yt},i=f=>v(y.GET("/v1/tables",{params:{query:{...s,cursor:f}}})),{items:l,more:_,error:c}=qe("games",i,[String(e)]),h=L(Eo,[]).value??[],[u,p]=x({});B(()=>{let f=(l??[]).flatMap(({seats:S})=>S.flatMap($=>$&&!$.bot?[$]:[]));p(S=>({...S,...Object.fromEntries(f.map($=>[$.player,$.display_name]))}))},[l]);let d=h.flatMap(({balances:f})=>f.map(S=>[S.player,S.display_name])),m=Object.entries({...Object.fromEntries(d),...u}).filter(([f])=>f!==t),g=f=>({value:a[f]??"",onChange:({currentTarget:S})=>location.replace(z("games",{...a,[f]:S.value||null}))}),w=(f,S,$)=>n(M,{label:S,children:n("select",{...g(f),children:[["",r("any")],...$].map(([A,F])=>n("option",{value:A,children:F},A))})});return n("section",{class:"panel",children:[n(D,{children:r("my_games")}),n("details",{open:o.length>0||innerWidth>600,children:[n("summary",{children:r("filters")}),n("div",{class:"fields pairs",children:[w("game",r("game"),Object.entries(G)),w("opponent",r("played_with"),m.toSorted((f,S)=>f[1].localeCompare(S[1]))),n(M,{label:r("from"),children:n("input",{type:"date",...g("since")})}),n(M,{label:r("until"),children:n("input",{type:"date",...g("until")})}),w("book",r("book"),h.map(({id:f,name:S})=>[f,I(S)]))]})]}),n(H,{error:c}),!c&&!l?.length&&n("p",{class:"soft",children:l?r("no_finished_game_fits"):r("loading")}),!c&&!!l?.length&&n(k,{children:[n("div",{class:"row end",children:n("button",{type:"button",onClick:()=>R(()=>ve(`v1/exports?${new URLSearchParams(s)}`)),children:r("download_them_all")})}),n("p",{class:"soft",children:r("press_a_game_to_replay_it")}),n("ul",{class:"list",children:l.map(f=>n(Bc,{table:f},f.id))}),n(X,{more:_,children:r("show_earlier_games")})]})]})}function Bc({table:e}){let{id:t,name:o,game:a,seats:s,you:i,stake:l,round:_,totals:c=[],reason:h}=e,u=Tt(e),[p,d]=[i===null?0:c[i]??0,u.includes(i??-1)],m=u.length,g=d?r("i_won",{count:m}):m?r("others_won",{names:ut(e,u),count:m}):r("no_winner",{reason:h});return n("li",{children:n("a",{href:z(`${_?"replays":"tables"}/${t}`),children:[n("span",{children:[n("strong",{children:[o&&`${I(o)}: `,G[a]]})," \xB7 ",g,n("small",{children:[s.flatMap(w=>w?.display_name??[]).join(", ")," \xB7 ",ue(e.created_at)]})]}),i!==null&&_>0&&n("span",{class:d?"tag gold":"tag",children:l?n($e,{amount:p*l.amount,currency:l.currency,sign:!0}):r("count_of_stakes",{figure:Fe(p),count:Math.abs(p)})})]})})}var Ja={D:"denari",C:"coppe",S:"spade",B:"bastoni"},yn={chiamo:{pays:r("chiamo_pays"),means:r("chiamo_means")},mediatore:{pays:r("mediatore_pays"),means:r("mediatore_means")},solo:{pays:"36",means:r("solo_means")},solissimo:{pays:"48",means:r("solissimo_means")},arcisolissimo:{pays:"54",means:r("arcisolissimo_means")}},et={knock:{name:r("signal_knock"),means:r("knock_means")},fly:{name:r("signal_fly"),means:r("fly_means")},stroke:{name:r("signal_stroke"),means:r("stroke_means")}},Ie=e=>r("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:Ja[e.charAt(1)]});function Co({score:e,round:t,options:o}){let a=e.deals+ +(e.rounds.at(-1)?.round!==t);return r("which_deal",{deal:a,deals:o.deals??0})}var Ii=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var Xa="#2b2118",tt="#e9b62c",jc="#f6cfa6",Gc={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},Wc={D:()=>n(k,{children:[n("circle",{r:"16",fill:tt}),n("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),n("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),n("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>n(k,{children:[n("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:tt}),n("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),n("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:tt})]}),S:()=>n(k,{children:[n("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),n("path",{d:"M0-17V8","stroke-width":".6"}),n("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),n("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:tt}),n("circle",{cy:"20.5",r:"2.8",fill:tt})]}),B:()=>n("g",{transform:"rotate(12)",children:[n("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),n("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:tt,"stroke-width":".7"}),n("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},Hc={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},Li=({y:e})=>n(k,{children:[n("circle",{cx:"46",cy:e,r:"12",fill:jc}),n("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),Vc={R:e=>n(k,{children:[n("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),n("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),n(Li,{y:66}),n("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),n("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:tt})]}),C:e=>n(k,{children:[n("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),n("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),n("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),n("circle",{cx:"40",cy:"67",r:"1.8",fill:Xa}),n("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>n(k,{children:[n("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:tt}),n("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),n("path",{d:"M30 98h32v5H30Z",fill:tt}),n(Li,{y:66}),n("path",{d:"M43 72q3 2 6 0",fill:"none"}),n("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),n("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function Le({card:e}){let[t,o]=[e.charAt(0),e.charAt(1)],a=Gc[o]??Xa,s=(c,h,u)=>n("g",{transform:`translate(${c} ${h}) scale(${u})`,children:Wc[o]?.()},`${c} ${h}`),[i,...l]=Hc[t]??[.72,79,92],_=n("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:a,stroke:"none",children:t==="1"?"A":t});return n("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":Ie(e),stroke:Xa,"stroke-linejoin":"round",children:[n("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),Vc[t]?.(a),l.flatMap((c,h)=>h%2?[]:[s(c,l[h+1]??0,i)]),_,s(14,40,.46),n("g",{transform:"rotate(180 50 80)",children:_})]})}var Bt=({cards:e,label:t})=>n("figure",{class:"card-row",children:[n("figcaption",{children:t}),n("div",{children:e.map(o=>n(Le,{card:o},o))})]});var Yc=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],Kc=["#fbd9bd","#eebb93","#c98d61","#96603f"],Zc={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},Qc={buff:25,spell:160,trap:270};function Mo({id:e,kind:t}){let o=[...e].reduce((i,l)=>(i*31+l.charCodeAt(0))%1000003,7),a=t==="mei"?o%360:(Qc[t]??0)+o%30,s=`hsl(${a} 62% 44%)`;return n("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[n("rect",{width:"100",height:"68",fill:`hsl(${a} 75% 86%)`}),n("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?n(k,{children:[n("path",{d:Yc[(o>>3)%4],fill:s}),n("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${a+150} 55% 38%)`}),n("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:Kc[(o>>6)%4]}),n("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:s}),n("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),n("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):n("path",{d:Zc[t],fill:s})]})}var Jc=4e3;function jt(){async function e(){let[{items:s},i]=await Promise.all([v(y.GET("/v1/seek-pools")),za()]),l=_=>_.waiting-i.filter(c=>er(c,_)).length;return{mine:i,pools:s.map(_=>({..._,waiting:l(_)})).filter(({waiting:_})=>_>0)}}let{value:t,error:o,reload:a}=L(e,[],Jc);return{...o?void 0:t,error:o,reload:a}}var Gt=(e=[])=>e.reduce((t,{waiting:o})=>t+o,0),Et=({game:e,options:t,turn_seconds:o,rated:a})=>({game:e,options:t,turn_seconds:o,rated:a}),er=(e,t)=>JSON.stringify(Et(e))===JSON.stringify(Et(t));var Xc=()=>n(k,{children:[n("p",{children:r("rules_of_the_deal")}),n("p",{children:r("rules_of_the_points")}),n("dl",{children:Object.entries(yn).map(([e,{pays:t,means:o}])=>n("div",{children:[n("dt",{children:[e,": ",t]}),n("dd",{children:o})]},e))}),n("p",{children:r("rules_of_the_stakes")}),n("ul",{children:Object.values(et).map(({name:e,means:t})=>n("li",{children:[n("b",{children:e}),": ",t]},e))})]}),eu=()=>n(k,{children:[n("p",{children:r("rules_of_the_duel")}),n("p",{children:r("rules_of_a_turn")}),n("p",{children:r("rules_of_a_battle")}),n("p",{children:r("rules_of_buffs")})]}),vn=({game:e,label:t})=>n(Nt,{label:t,title:r("how_to_play_game",{game:G[e]}),children:n(Me,{label:r("the_rules_of_game",{game:G[e]}),children:e==="mei"?n(eu,{}):n(Xc,{})})});function ke(e,t,o){let a={...t,invite:o,entropy:We(`entropy ${e} ${t.seat}`)};return v(y.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:a}))}function Ni(e,t){let o=We(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return st.makeMove(e,t,{key:o}).catch(Qn)}function Ao(e,t,o){let a={...Ce(e,t),query:{...o,text:!0}};return v(y.GET("/v1/tables/{table}/events",{params:a}))}function bn(e,t,o={}){return v(y.GET("/v1/tables/{table}",{params:{...Ce(e,t),query:o}}))}var fe=e=>v(y.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function Po(e,t){let{id:o,seats:a}=await v(y.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),s=e==="mei"?(await fe("starter")).decks:[];await ke(o,{deck:t??s[Number.parseInt(o.slice(-4),16)%s.length]?.id});for(let i=1;i<a.length;i++)await ke(o,{seat:i,bot:"strong"});K(`tables/${o}`)}async function tu(e){await Se(e),await Po(e("game"))}function Oi(){let e=P.use(),t=Re(e&&{player:"me",status:"playing",limit:100}),o=Re(e&&{player:"me",status:"waiting",limit:100}),a=Re(e&&{player:"me",status:"finished",limit:10}),s=Re(e&&{invited:"me",limit:10}),i=Re({status:"waiting",limit:30}),l=Re({status:"playing",limit:15}),_=Gt(jt().pools),c=d=>Number(d.to_act.includes(d.you??-1)),h=t.items?.toSorted((d,m)=>c(m)-c(d)).concat(o.items??[],a.items??[]),u=i.items?.concat(l.items??[]).filter(({you:d,creator:m})=>d===null&&m!==e?.id),p=[s,t,o,i,l,a].find(({error:d})=>d)?.error;return n("div",{class:"lobby",children:[!!s.items?.length&&n("section",{class:"panel",children:[n("h2",{children:r("invitations")}),n(Ue,{tables:s.items,empty:""}),n(X,{more:s.more,children:r("show_more_invitations")})]}),e&&n($i,{}),n("form",{class:"hero",onSubmit:V(tu),children:[n(D,{tab:h?.some(c)?`\u25B6 ${r("your_turn")}`:r("lobby"),children:e?r("welcome_name",{name:I(e.name)}):r("pull_up_a_chair")}),n("p",{children:r("two_card_games_against_friends")}),n(Te,{}),n("div",{class:"games",children:["mediatore","mei"].map(d=>n("button",{type:"submit",name:"game",value:d,class:`game ${d}`,children:[n("span",{class:"fan","aria-hidden":"true",children:d==="mei"?["moneymei","lovemei","witchmei"].map(m=>n(Mo,{id:m,kind:"mei"},m)):["RC","1D","3S"].map(m=>n(Le,{card:m},m))}),n("strong",{children:r("play_game",{game:G[d]})}),n("span",{children:d==="mei"?r("a_trading_card_duel_for_two"):r("tricks_and_secret_partners_for_four")})]},d))})]}),n("div",{class:"row centre",children:[n("a",{class:"button primary",href:"#/find",children:r("game_with_seekers",{title:r("find_players"),count:_})}),n("a",{class:"button primary",href:"#/new",children:r("new_table_with_friends")}),n(vn,{game:"mediatore",label:r("mediatore_rules")}),n(vn,{game:"mei",label:r("mei_rules")}),n("a",{class:"button quiet",href:"#/leaders",children:r("leaderboards")}),n("a",{class:"button quiet",href:"#/sets",children:r("design_cards")})]}),n(H,{error:p}),!!h?.length&&n(_t,{}),n("div",{class:"columns",hidden:!!p&&!h&&!u,children:[n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n("h2",{children:r("my_tables")}),e&&n("a",{href:"#/games",children:r("all_my_games")})]}),n(Ue,{tables:h,empty:r("you_have_not_sat_down_yet")}),n(X,{more:t.more??o.more??a.more,children:r("show_more_of_my_tables")})]}),n("section",{class:"panel",children:[n("h2",{children:r("open_tables")}),n(Ue,{tables:u,empty:r("nobody_else_has_a_table_open")}),n("div",{class:"row",children:[n(X,{more:i.more,children:r("show_more_to_join")}),n(X,{more:l.more,children:r("show_more_to_watch")})]})]})]})]})}var nr=ee("mazzo.draft",[]),Ro=()=>[nr.get()].flat(),kn=e=>Ro().find(({card_set:t})=>t===e);function zi(e){return nr.use(),kn(e)}var or=({cards:e})=>Object.values(e).reduce((t,o)=>t+o,0),Sn=(e,t)=>Object.keys({...e.cards,...t.cards}).every(o=>e.cards[o]===t.cards[o]),Tn=({id:e,etag:t,...o})=>({...o,untouched:!1}),Io=e=>r("name_of_a_copy",{name:[...e].slice(0,70).join("")}),xt=e=>nr.set([e,...Ro().filter(({card_set:t})=>t!==e.card_set)]);async function tr(e){return{...await v(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var Fi=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),Di=e=>tr(y.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),qi=e=>v(y.DELETE("/v1/decks/{deck}",{params:Fi(e)})).catch(te("not_found"));async function wn(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return tr(y.POST("/v1/decks",{body:t}));try{return await tr(y.PUT("/v1/decks/{deck}",{params:Fi(e),body:t}))}catch(o){if(J(o,"not_found"))return wn(t);if(!J(o,"precondition_failed"))throw o;let a=r("it_was_saved_on_another"),s=await N(r("this_deck_has_changed"),a,r("replace_that_version"),r("keep_both"));return s===r("keep_both")?wn({...t,name:Io(t.name)}):s?wn({...e,etag:"*"}):void 0}}var Lo=()=>Ye(e=>v(y.GET("/v1/decks",{params:{query:{cursor:e}}}))),ar=()=>Ye(e=>v(y.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),No=({of:e,chosen:t})=>n(k,{children:e.map(({id:o,name:a})=>n("option",{value:o,selected:o===t||void 0,children:I(a)},o))});function Oo({chosen:e}){async function t(){let[a,s,i]=await Promise.all([fe("starter"),ar(),Lo()]),_=[...new Set([e||"starter",...[...i,...Ro()].map(({card_set:h})=>h)])].filter(h=>![{id:"starter"},a,...s].some(u=>u.id===h)),c=await Promise.all(_.map(h=>fe(h).catch(te("not_found"))));return[...s,...c.flatMap(h=>h??[])].filter(({id:h})=>h!==a.id)}let o=L(t,[e]).value;return o?n(No,{of:[{id:"starter",name:r("starter")},...o],chosen:e}):n("option",{value:e||"starter",children:r("loading")})}function zo({set:e}){let t=P.use(),o=L(async()=>t?Lo():[],[t?.id]).value??[];return n(k,{children:[n(M,{label:r("your_deck"),children:n("select",{name:"deck",required:!0,children:n(No,{of:[...e.decks,...o.filter(a=>a.card_set===e.id)],chosen:kn(e.id)?.id})})}),n("a",{href:z("decks",{set:e.id,back:location.hash.slice(2)}),children:r("build_a_deck")})]})}var nu={day:86400,hour:3600,minute:60,second:1},ou=200;function rr(e){let[t,o]=Object.entries(nu).find(([,a])=>e%a===0)??["second",1];return new Intl.NumberFormat(ye,{style:"unit",unit:t,unitDisplay:"long"}).format(e/o)}function Ct({options:e,turn_seconds:t,rated:o}){let a=[o?r("rated"):r("casual")];return"deals"in e&&a.push(e.deals?r("count_of_deals",{count:e.deals}):r("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&a.push(r("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==ou&&a.push(r("at_most_turns_turns",{turns:e.max_turns})),a.push(t?r("time_a_move",{time:rr(t)}):r("no_clock")),a.join(", ")}function Ui(e){let[t,o]=x(e.set?"mei":"mediatore"),[a,s]=x(e.book),i=L(Eo,[]).value,l=i?.find(({id:p})=>p===a),_=P.use()?.id??null,c=l?Ft(l).filter(({player:p})=>p!==_):[],h=uo();async function u(p){let d=l?.currency??p("currency"),m=h?.get(d);if(m===void 0||!i)throw new Error(r("the_page_is_still_loading"));let g=t==="mei"?{card_set:p("card_set"),max_turns:Number(p("max_turns"))}:{deals:p("deals")?Number(p("deals")):null,cappotto:p("cappotto")},w=c.map(({player:A})=>A).filter(p);if(w.length>(t==="mei"?1:3))throw new Error(r("that_is_more_players_than"));let f=p("stake")?Xe(p("stake"),{currency:d,decimals:m}):0;if(l?.max_stake&&f>l.max_stake)throw new Error(r("a_stake_in_this_book",{amount:_e(l.max_stake,l)}));if(p("rated")&&(!(p("clock")||f)||t!=="mei"&&!p("deals")))throw new Error(r("rated_table_needs",{game:t}));let S={rated:!!p("rated"),game:t,options:g,stake:f?{amount:f,currency:d}:null,book:l?.id,name:p("name")||void 0,reserved:w.length?[_,...w]:void 0,turn_seconds:p("clock")?Number(p("clock")):void 0,visibility:p("visibility")},{id:$}=await v(y.POST("/v1/tables",{body:S}));t!=="mei"&&await ke($,{}),K(`tables/${$}`)}return n("form",{class:"panel narrow",onSubmit:V(u),children:[n(D,{children:r("new_table")}),n("div",{class:"fields",children:[n(M,{label:r("game"),children:n("select",{value:t,onChange:p=>o(p.currentTarget.value),children:[n("option",{value:"mediatore",children:"Mediatore"}),n("option",{value:"mei",children:"Mei"})]})}),n(M,{label:r("who_can_find_it"),children:n("select",{name:"visibility",children:[n("option",{value:"private",children:r("only_with_the_link")}),n("option",{value:"public",children:r("anyone")})]})}),t==="mei"?n(ru,{set:e.set}):n(au,{}),n(M,{label:r("time_for_each_move"),children:n("select",{name:"clock",children:[n("option",{value:"",children:r("no_clock_unless_staked")}),[30,120,600,86400].map(p=>n("option",{value:p,children:rr(p)},p))]})}),n(M,{label:r("book"),children:n("select",{value:l?.id??"",onChange:p=>s(p.currentTarget.value),children:[n("option",{value:"",children:r("no_book_unless_staked")}),i?.map(({id:p,name:d,currency:m})=>n("option",{value:p,children:[I(d)," (",we(m),")"]},p))]})}),n(M,{label:l?r("one_stake_is_worth_in",{unit:we(l.currency)}):r("one_stake_is_worth"),children:n("input",{name:"stake",inputMode:"decimal",placeholder:r("nothing")})}),!l&&n(po,{}),n(M,{label:r("table_name"),children:n("input",{name:"name",dir:"auto",maxLength:80,placeholder:r("optional")})}),c.length>0&&n("fieldset",{children:[n("legend",{children:r("keep_seats_for")}),c.map(({player:p,display_name:d})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:p})," ",d]},p))]})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated"})," ",r("rated_with_no_house_bots")]}),n("p",{class:"soft",children:r("mazzo_keeps_accounts_and_moves")}),n("button",{type:"submit",class:"primary",children:r("create_table")})]})}var au=()=>n(k,{children:[n(M,{label:r("deals"),children:n("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:r("until_someone_leaves")})}),n(M,{label:r("taking_all_nine_tricks"),children:n("select",{name:"cappotto",children:[n("option",{value:"plus_two",children:r("adds_two_stakes")}),n("option",{value:"double",children:r("doubles_the_stakes")})]})})]}),ru=({set:e})=>n(k,{children:[n(M,{label:r("card_set"),children:n("select",{name:"card_set",children:n(Oo,{chosen:e})})}),n(M,{label:r("turn_limit"),children:n("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function Wt({kind:e,attack:t,defense:o}){return e==="mei"?`${t} ATK \xB7 ${o} DEF`:e==="buff"?`+${t||o} ${t?"ATK":"DEF"}`:""}function Mt({card:e,now:t,down:o}){let a=(s,i)=>{let l=t?t[s]-(e[s]??0):0;return n("span",{children:[n("small",{children:i})," ",(t??e)[s],l>0?"\u2191":l<0?"\u2193":""," "]})};return n("span",{class:`mei-card ${e.kind} ${o?"down":""}`,children:[n(Mo,{id:e.id,kind:e.kind}),n("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?n("span",{class:"stats",children:[a("attack","ATK"),a("defense","DEF")]}):n(k,{children:[n("small",{class:"kind",children:[Wt(e)||r("spell_or_trap",{kind:e.kind}),n("span",{class:"details",children:[e.continuous&&`, ${r("continuous")}`,o&&`, ${r("face_down")}`," "]})]}),e.kind!=="buff"&&n("span",{class:"text",children:e.text})]})]})}var su={mei:"Mei",buff:r("buffs"),spell:r("spells"),trap:r("traps")};function Bi({set:e,cards:t,onChange:o}){let a=i=>Object.hasOwn(t,i)?t[i]??0:0;function s(i,l){let _=Object.entries({...t,[i]:a(i)+l});o(Object.fromEntries(_.filter(([,c])=>c>0)))}return n(k,{children:Object.entries(su).map(([i,l])=>n("section",{hidden:!e.cards.some(_=>_.kind===i),children:[n("h2",{children:l}),n("ul",{class:"catalogue",children:e.cards.filter(_=>_.kind===i).map(_=>n("li",{class:a(_.id)?"chosen":"",children:[n(Mt,{card:_}),n("div",{class:"row spread",children:[n("button",{type:"button",class:"repeats","aria-label":r("one_name_fewer",{name:_.name}),disabled:!a(_.id),onClick:()=>s(_.id,-1),children:"\u2212"}),n("strong",{children:a(_.id)}),n("button",{type:"button",class:"repeats","aria-label":r("one_name_more",{name:_.name}),disabled:a(_.id)===e.max_copies,onClick:()=>s(_.id,1),children:"+"})]})]},_.id))})]},i))})}async function Fo(e,t){let{id:o}=await v(y.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await ke(o,{seat:1,bot:"strong"}),t&&await ke(o,{deck:t}),K(`tables/${o}`)}var nt=(e,t)=>e.cards.find(o=>o.id===t),Ee=(e,t)=>I(nt(e,t)?.name);var sr=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>r("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function Do({of:e}){return e?.length?n("section",{class:"notices","aria-label":r("notices"),children:n("ul",{children:e.map(({place:t,reason:o})=>n("li",{children:[n("strong",{children:[sr(t),":"]})," ",o]},t+o))})}):null}var ir=e=>/^(line|card) /.test(e);function lr([e,t],o){let a=e.startsWith("cards.")&&Ee(o,e.slice(6)),s=ir(e)?sr(e):a;return`${s?`${s}: `:""}${t.join(" ")}`}function ji({set:e,deck:t,take:o}){let[a,s]=x(""),[i,l]=x(),_=de(null);B(()=>{i&&_.current?.scrollIntoView({block:"nearest"})},[i]);async function c(){let m={body:a,bodySerializer:String,headers:{"Content-Type":"text/plain"}},g=await v(y.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...m}));if(!(Object.keys(g.cards).length&&!await o(g.cards))&&(l({...g,list:a}),!Object.keys(g.errors).length))return r("the_list_is_read")}let h=i&&!Object.keys(i.cards).length,u=Object.entries(i?.errors??{}),p=m=>!ir(m)&&!h&&!Sn(t,{...t,cards:i?.cards??{}});function d(){return i?.list!==a?r("the_list_has_changed_since"):h?r("no_card_in_that_list"):u.some(([m])=>ir(m))?r("only_part_of_the_list"):r("every_line_is_read_but")}return n("form",{onSubmit:V(c),children:[n(M,{label:r("or_paste_a_list"),children:n("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:m=>{s(m.currentTarget.value),bt()}})}),n("button",{type:"submit",children:r("read_the_list")}),n("div",{ref:_,role:"status",class:"findings-of-a-list",children:[u.length>0&&n("div",{class:u.every(([m])=>p(m))?"trouble outdated":"trouble",children:[n("strong",{children:d()}),u.map(m=>n("p",{class:p(m[0])?"outdated":"",children:lr(m,e)},m[0])),!!i?.more_errors&&n("p",{children:r("and_count_more",{count:i.more_errors})})]}),n(Do,{of:i?.notices})]})]})}var iu=5e3;function Gi({setId:e,back:t}){let o=L(()=>fe(e),[e]);return o.value?n(_u,{set:o.value,back:t},o.value.id):n(le,{error:o.error})}function lu(e){let t=`${e.id} ${e.etag}`,{value:o}=L(async()=>({key:t,decks:await Lo()}),[t],iu),a=o?.decks.find(({id:i})=>i===e.id);function s(){return e.id?o?.key!==t?e.untouched?"saved":"edited":a?a.name===e.name&&Sn(a,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:o?.decks??[],original:a,state:s()}}function _u({set:e,back:t}){let o={card_set:e.id,name:r("my_deck"),cards:{},untouched:!0},a=zi(e.id)??o,{decks:s,original:i,state:l}=lu(a),[_,c]=x(0),h=I(i?.name??a.name);function u(C){xt({...a,...C,untouched:!1}),bt()}async function p(C){let q=C===a&&a.id?l==="saved"||l==="changed":C?.untouched;return!C||q||!or(C)?!0:!!await N(r("replace_your_unsaved_deck"),r("your_changes_to_name_will",{name:I(C.name)}),r("replace_it"))}async function d(C){await p(kn(C.card_set))&&(xt(C),c(_+1),C.card_set!==e.id&&K("decks",{set:C.card_set,back:t}))}async function m(C){let q=e.decks.find(j=>j.id===C);C&&await d(q?{...o,name:Io(q.name),cards:q.cards}:await Di(C))}async function g(C){if(!i)return await p(a)?(xt(Tn({...a,cards:C})),!0):!1;let[q,j]=[r("start_a_new_deck"),r("change_this_deck")],O=r("list_for_a_saved_deck",{name:h,edited:l==="edited"}),b=await N(r("which_deck_is_this_list_for"),O,j,q);return b&&xt({...b===j?a:o,cards:C,untouched:!1}),!!b}async function w(C){let q=await wn(C).catch(j=>{throw J(j,"invalid_deck")?new Error(Object.entries(j.problem.errors??{}).map(O=>lr(O,e)).join(" ")):j});if(q)return xt(q),r("saved")}async function f(){if(!i||i.name===a.name||Sn(i,a))return w(a);let[C,q]=[r("overwrite_it"),r("keep_both")],j=r("both_the_name",{name:h}),O=await N(r("overwrite_the_saved_deck"),j,C,q);if(O)return w(O===C?a:Tn(a))}async function S(){let C={label:r("name_of_the_new_deck"),maxLength:80,value:a.name===i?.name?Io(a.name):a.name},q=r("deck_stays",{name:h}),j=await eo(r("save_as_a_new_deck"),q,r("save_it"),C);if(j!==void 0)return w(Tn({...a,name:j}))}async function $(){if(await N(r("delete_this_deck"),r("name_leaves_your_saved_decks",{name:h}),r("delete_it")))return await qi(a),xt(Tn(a)),r("deleted")}let A=(C,q)=>n("button",{type:"button",onClick:()=>R(q),children:C}),F=(C,q)=>q.length>0&&n("optgroup",{label:C,children:n(No,{of:q})});return n("div",{class:"builder",children:[n("section",{class:"panel sticky","aria-label":r("this_deck"),children:[n("div",{role:"status",children:[n("strong",{children:r("size_of_a_deck",{count:or(a)})})," ",n("small",{children:r("legal_deck_sizes")}),n("small",{class:"state",children:r("state_of_a_deck",{state:l,name:h})})]}),n("button",{type:"button",class:"primary",onClick:()=>R(f),children:r("save_deck")}),t&&n("a",{class:"button",href:`#/${t}`,children:r("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n(D,{children:r("deck_builder")}),n("a",{href:"#/sets",children:r("design_cards")})]}),n("div",{class:"fields",children:[n(M,{label:r("card_set"),children:n("select",{onChange:C=>K("decks",{set:C.currentTarget.value,back:t}),children:n(Oo,{chosen:e.id})})}),n(M,{label:r("open_a_deck"),children:n("select",{onChange:({currentTarget:C})=>R(()=>m(C.value)).then(()=>C.value=""),children:[n("option",{value:"",children:r("choose")}),F(r("my_decks"),s.filter(({card_set:C})=>C===e.id)),F(r("my_decks_of_other_sets"),s.filter(({card_set:C})=>C!==e.id)),F(r("copy_a_ready_made_deck"),e.decks)]})}),n(M,{label:r("deck_name"),children:n("input",{value:a.name,dir:"auto",maxLength:80,onInput:C=>u({name:C.currentTarget.value})})})]}),n("p",{class:"row",children:[A(r("new"),()=>d(o)),i&&A(r("save_as"),S),i&&A(r("delete"),$),l==="changed"&&A(r("open_the_newer_version"),()=>m(a.id??"")),l==="saved"&&!t&&A(r("duel_a_bot_with_it"),()=>Fo(e.id,a.id))]}),n(ji,{set:e,deck:a,take:g},_)]}),s.length>0&&n(_t,{}),n(Bi,{set:e,cards:a.cards,onChange:C=>u({cards:C})})]})}var qo=({games:e,provisional:t})=>r("rated_games",{games:e,provisional:t}),Ht=({rating:e,provisional:t})=>n("strong",{class:"rating",children:[e,t&&n("abbr",{title:r("provisional"),children:"?"})]});var Wi=e=>e?{}:{provisional:"false"};function Hi({game:e}){let t=P.use(),o=so().query.get("provisional")!=="false",a=_=>v(y.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:_,limit:50,provisional:o}}})),{items:s,more:i,error:l}=qe("leaders",a,[e,o]);return n("div",{class:"narrow",children:[n(D,{children:r("leaderboards")}),n("nav",{class:"tabs","aria-label":r("games"),children:Object.entries(G).map(([_,c])=>n("a",{href:z(`leaders/${_}`,Wi(o)),"aria-current":_===e?"page":void 0,children:c},_))}),n("section",{class:"panel",children:[n("label",{class:"check",children:[n("input",{type:"checkbox",checked:o,onChange:()=>K(`leaders/${e}`,Wi(!o))}),r("show_provisional_ratings")]}),n("p",{class:"soft",children:r("a_rating_is_provisional")}),n(H,{error:l}),s?.length===0&&n("p",{class:"soft",children:o?r("nobody_has_finished_a_rated",{game:G[e]}):r("nobody_has_an_established_rating",{game:G[e]})}),n("ol",{class:"list",children:s?.map((_,c)=>n("li",{children:n("a",{href:z(`players/${_.player}`),children:[n("span",{children:[n("strong",{children:[c+1,". ",_.display_name]})," ",_.player===t?.id&&n("span",{class:"tag gold",children:r("you")}),n("small",{children:qo(_)})]}),n(Ht,{..._})]})},_.player))}),n("div",{class:"row",children:[n(X,{more:i,children:r("show_more_players")}),n("a",{class:"button primary",href:"#/find",children:r("find_players")}),t&&n("a",{class:"button",href:z(`players/${t.id}`),children:r("my_profile")})]})]})]})}var[$n,_r,cu,uu]=[42,250,10,100];function Vi({player:e}){let t=()=>v(y.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:o,error:a}=L(t,[e]),s=Re({player:e,status:"finished",limit:10});return o?n("section",{class:"panel narrow",children:[n(D,{children:I(o.name)}),!o.ratings.length&&n("p",{class:"soft",children:r("no_rated_game_yet")}),o.ratings.map(i=>n(du,{player:e,rating:i},i.game)),n("h2",{children:r("recent_games")}),n(Ue,{tables:s.items,empty:r("none_that_you_can_see")}),n("div",{class:"row",children:[n(X,{more:s.more,children:r("show_more_games")}),n("a",{class:"button",href:z(`leaders/${o.ratings[0]?.game??""}`),children:r("leaderboards")})]})]}):n(le,{error:a})}function du({player:e,rating:t}){let o={path:{player:e,game:t.game},query:{limit:100}},a=L(()=>v(y.GET("/v1/players/{player}/ratings/{game}",{params:o})),[e]).value;return n(k,{children:[n("h2",{children:G[t.game]}),n("p",{children:he("rating_from_games",{rating:n(Ht,{...t}),games:qo(t)})}),a&&n(mu,{changes:a.items.toReversed()})]})}function mu({changes:e}){let[t,o]=[e[0],e.at(-1)];if(!t||!o)return null;let a=t.rating-t.change,s=[a,...e.map(({rating:u})=>u)],[i,l]=[Math.min(...s)-20,Math.max(...s)+20],_=u=>$n+_r*u/e.length,c=u=>cu+uu*(l-u)/(l-i),h=r("the_rating_went_from_start",{start:a,rating:o.rating,change:Fe(o.change)});return n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":h,children:[[i,l].map(u=>n("g",{children:[n("path",{d:`M${$n} ${c(u)}h${_r}`,stroke:"#d9cdb4"}),n("text",{x:$n-5,y:c(u)+4,"text-anchor":"end","font-size":"11",children:u})]},u)),n("polyline",{points:s.map((u,p)=>`${_(p)},${c(u)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),n("text",{x:$n,y:"126","font-size":"11",children:vt(t.at)}),n("text",{x:$n+_r,y:"126","text-anchor":"end","font-size":"11",children:vt(o.at)})]})}var pu=2e4,cr=xe(null);function Yi(e){async function t(){let o=performance.now(),{now:a}=await v(y.GET("/v1/time")),s=performance.now(),[i,l]=[Date.parse(a)-s,Date.parse(a)-o];cr.set(Math.min(Math.max(cr.get()??i,i),l))}L(async()=>e&&t(),[e],pu)}function Ki({deadline:e}){let t=cr.use(),[,o]=x(0);if(B(()=>{let i=setInterval(()=>o(performance.now()),500);return()=>clearInterval(i)},[]),t===null)return null;let a=Math.max(0,Math.floor((Date.parse(e)-performance.now()-t)/1e3)),s=a>=3600?r("hours_left",{hours:Math.floor(a/3600)}):`${Math.floor(a/60)}:${String(a%60).padStart(2,"0")}`;return n("span",{role:"timer",class:a<=10?"tag urgent":"tag",children:s})}var oe=(e,t)=>e.seats[t??-1]?.display_name??r("free_seat"),Uo=e=>r("waiting_for_names",{names:ut(e,e.to_act)}),Vt=({turn_seconds:e})=>e?r("ready_warning"):"";function Bo(e){let{table:t,seat:o,live:a,children:s}=e,i=t.to_act.includes(o);return n("div",{class:i?"player to-act":"player",children:[n("strong",{children:[i&&n("span",{"aria-hidden":"true",children:"\u25B8"}),n(to,{of:oe(t,o)})]}),n("span",{class:"tags",children:[t.seats[o]?.left&&n("span",{class:"tag",children:r("absent")}),s,a&&i&&t.deadline&&n(Ki,{deadline:t.deadline})]})]})}var jo=({urgent:e,children:t})=>n("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),Go=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&n("p",{class:"via",children:r("name_plays_through_application_which",{name:t.display_name,application:I(t.application)})},t.player));var hu=20,fu=1e3,Zi=({of:e})=>n(k,{children:[...e.entries()].map(([t,o])=>n("td",{children:Fe(o)},t))});function gu(e,t){let o=e.score.rounds,a=o[0]??{round:1,version:0},[s,i]=x(!1),[l,_]=x([]),c=s&&(l.at(-1)?.version??0)<a.version,{error:h}=L(async()=>{if(!c)return;let p={...Ce(e.id,t),query:{limit:fu}},d=await v(y.GET("/v1/tables/{table}/score",{params:p,fetch:Ve}));"rounds"in d&&_(d.rounds)},[c]),u=!s&&o.length===hu&&a.round>1?()=>i(!0):void 0;return{deals:[...l.filter(({version:p})=>p<a.version),...o],more:u,error:h}}function Wo({table:e,invite:t}){let{totals:o}=e.score,{deals:a,more:s,error:i}=gu(e,t),l=e.options.deals;return n("section",{class:"panel",children:[n("h2",{children:r("score_heading",{count:l??0})}),n(X,{more:s,children:r("show_earlier_deals")}),n(H,{error:i}),n(Me,{label:r("the_score_sheet"),children:n("table",{class:"figures sheet",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:r("deal")}),[...o.keys()].map(_=>n("th",{scope:"col",children:n(to,{of:oe(e,_)})},_))]})}),n("tbody",{children:a.map(({round:_,contract:c,stakes:h},u)=>n("tr",{children:[n("th",{scope:"row",children:n("a",{href:z(`replays/${e.id}`,{round:_}),children:[e.score.deals-a.length+u+1," ",n("small",{children:c})]})}),n(Zi,{of:h})]},_))}),n("tfoot",{children:n("tr",{children:[n("th",{scope:"row",children:r("total")}),n(Zi,{of:o})]})})]})})]})}var ur=150,Qi=50;async function yu({id:e,invite:t,seats:o},a){let s=await Promise.all((o??[void 0]).map(i=>Ao(e,t,{after:a,limit:ur+Qi,seat:i})));return(s[0]?.events??[]).map((i,l)=>"data"in i&&"seat"in i.data&&s[i.data.seat]?.events[l]||i)}function Ho(e,t,o=[]){let a=je(()=>new Map,[e.history,String(e.seats)]),[s,i]=x(ur);for(let h of o)a.set(h.version,h);let l=Array.from({length:Math.min(s,t)},(h,u)=>t-u).reverse(),{error:_}=L(async()=>{for(let h of l)if(!a.has(h)){for(let u of await yu(e,h-1-(h-1)%Qi))a.set(u.version,u);if(!a.has(h))return}},[a,t,s]);return{events:l.flatMap(h=>a.get(h)??[]),error:_,more:t>s?()=>i(s+ur):void 0}}var Vo=(e,...t)=>t.flatMap(o=>e.findLast(a=>a.type===o)?.text??[]).join(" ");var vu=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,bu=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,wu=(e,t)=>e.findLast(({cause:o})=>t!==null&&o?.seat===t)?.cause?.by==="clock";function Yo(e,t){let o=[],a=!0;for(let{type:s,text:i,cause:l}of e.toReversed()){let _=bu.test(s)||l?.by==="clock",c=s==="attack_declared"&&o.length;if(i&&!c&&(_||a&&!vu.test(s))&&o.unshift(i),a&&=!(l&&o.length),!a&&l&&(t===null||l.seat===t))break}return o.join(" ")}function Ko({table:e,events:t,live:o,children:a}){let s=o&&e.status==="playing";return n("div",{class:s?"banner live":"banner",children:[n(Me,{label:r("the_last_move"),children:n("p",{children:[a," ",s&&wu(t,e.you)&&n("b",{children:r("my_time_ran_out")})]})}),s&&n(xa,{})]})}var Zo=({events:e,more:t,error:o,linkTo:a,children:s})=>n("section",{class:"panel log",children:[n("div",{class:"row spread",children:[n("h2",{children:r("moves")}),s]}),n(H,{error:o}),n(Me,{label:r("the_moves_so_far"),children:n("div",{role:"log",children:e.map(({version:i,type:l,text:_})=>_&&l!=="player_seated"&&n("p",{children:a?n("a",{href:a(i),children:_}):_},i))})}),n(X,{more:t,children:r("show_earlier_moves")})]});function Ji({calls:e,move:t}){let[o,a]=x(e[0]?.card.charAt(1));async function s(i){let l=n("div",{class:"called",children:n(Le,{card:i.card})});await N(r("call_this_card",{card:Ie(i.card)}),l,r("call_it"))&&t(i)}return n("div",{class:"choices calls",children:[n("div",{children:Object.entries(Ja).map(([i,l])=>n("button",{type:"button",class:i===o?"primary":"quiet","aria-pressed":i===o,onClick:()=>a(i),children:l},i))}),n("div",{class:"cards",children:e.filter(({card:i})=>i.charAt(1)===o).map(i=>n("button",{type:"button",onClick:()=>s(i),children:n(Le,{card:i.card})},i.card))})]})}var Xi=4,el=r("high_to_low"),tl=({field:e})=>e.trick[0]?.card.charAt(1),dr=e=>r("name_of_a_suit",{suit:e});function Qo(e){let{field:t,hand:o}=e,a=tl(e);if(!e.legal_moves.length)return Uo(e);switch(t.phase){case"cut":return r("cut_the_deck_before_the_deal");case"bid":return r("bid_if_you_can_take");case"call":return t.contract==="chiamo"?r("call_a_partner"):r("call_a_card");case"discard":{let s=Xi-(o?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&s===Xi?r("discard_alone",{count:s}):r("discard",{count:s})}case"give":return r("give_name_one_card",{name:oe(e,t.giver)});case"play":return a?o?.cards.some(s=>s.endsWith(a))?r("follow_suit",{suit:dr(a),order:el}):r("you_have_no_suit_so",{suit:dr(a)}):r("you_lead",{order:el});default:return`${r("ready_for_a_deal",{round:e.round})} ${Vt(e)}`}}function nl(e,t,o){let a=tl(e);return e.legal_moves.length?e.field.phase!=="play"?r("no_card_is_played_yet",{prompt:Qo(e)}):a?r("the_card_cannot_be_played",{card:Ie(t),suit:dr(a)}):r("a_signal_must_be_true",{signal:o&&et[o].means,card:Ie(t)}):r("not_your_turn",{prompt:Qo(e)})}function ol({table:e,move:t}){let o=e.legal_moves,[a,s]=x(),[i,l]=x(),_=[...new Set(o.flatMap(d=>d.type==="play"&&d.signal?[d.signal]:[]))],c=d=>o.find(m=>"card"in m&&m.card===d&&(m.type!=="play"||(m.signal??void 0)===a)),h=t&&e.status==="playing",u=o.length>0&&["discard","give"].includes(e.field.phase),p=i&&c(i);return n(k,{children:[h&&n(jo,{urgent:o.length>0,children:i&&!c(i)?nl(e,i,a):Qo(e)}),h&&o.length>0&&!u&&e.field.phase!=="play"&&n(ku,{table:e,move:t}),u&&n("div",{class:"choices",children:n("button",{type:"button",class:p?"primary":"quiet",disabled:!p,onClick:()=>p&&t?.(p),children:p?r("part_with_a_card",{phase:e.field.phase,card:Ie(i)}):r("pick_a_card_in_your_hand")})}),_.length>0&&n("div",{class:"choices",children:n("select",{"aria-label":r("signal_with_your_lead"),onChange:d=>s(d.currentTarget.value||void 0),children:[n("option",{value:"",children:r("no_signal_to_the_others_optional")}),_.map(d=>n("option",{value:d,children:[et[d].name,": ",et[d].means]},d))]})}),n("fieldset",{class:o.some(d=>"card"in d&&d.type!=="call")?"hand choosing":"hand",children:[n("legend",{class:"unseen",children:r("hand")}),e.hand?.cards.map(d=>{let m=c(d);return n("button",{type:"button",disabled:!h,"aria-disabled":!m,"aria-pressed":u?d===i:void 0,onClick:()=>m&&!u?t?.(m):l(d),children:n(Le,{card:d})},d)})]})]})}function ku({table:e,move:t}){let o=e.legal_moves,[a,s]=x(Math.floor(o.length/2)),i=o[a];if(i?.type==="cut")return n("div",{class:"choices",children:[n("input",{type:"range","aria-label":r("where_to_cut"),"aria-valuetext":r("size_of_a_deck",{count:i.at}),max:o.length-1,value:a,onInput:_=>s(_.currentTarget.valueAsNumber)}),n("button",{type:"button",class:"primary",onClick:()=>t(i),children:r("cut_at_at",{at:i.at})})]});let l=o.filter(_=>_.type==="call");return l.length?n(Ji,{calls:l,move:t}):n("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:o.map(_=>_.type==="bid"?n("button",{type:"button",class:"bid",onClick:()=>t(_),children:[n("span",{children:_.contract})," ",n("small",{children:r("wins_or_loses_pays",{pays:yn[_.contract].pays})})," ",n("small",{children:yn[_.contract].means})]},_.contract):n("button",{type:"button",class:"primary",onClick:()=>t(_),children:_.type==="pass"?r("pass"):r("ready")},_.type))})}var Su=["south","east","north","west"];function al({table:e,events:t,open:o,move:a}){let{field:s,hand:i}=e,l=d=>Su[(d-(e.you??0)+4)%4],_=s.tricks.at(-1),[c,h]=s.trick.length?[s.trick,null]:[_?.cards??[],_?.winner],u=e.score.rounds.at(-1)?.round===e.round,p=(o??[e]).map(d=>d.hand?.monte).find(d=>d?.length);return n("section",{class:`board mediatore ${e.legal_moves.length?`to-${s.phase}`:""}`,"aria-label":r("the_card_table"),children:[n("div",{class:"felt",children:[[0,1,2,3].map(d=>n("div",{class:`seat ${l(d)}`,children:[n(Bo,{table:e,seat:d,live:!!a,children:n(Tu,{table:e,seat:d})}),d!==e.you&&n($u,{count:s.hand_sizes[d]??0,cards:o?.[d]?.hand?.cards})]},d)),n("div",{class:"middle",children:[c.map(({seat:d,card:m,signal:g})=>n("figure",{class:`played ${l(d)} ${d===h?"takes":""}`,children:[n(Le,{card:m}),n("figcaption",{children:[n("span",{class:"unseen",children:[oe(e,d)," "]}),d===h?n("span",{class:"tag urgent",children:r("takes_it")}):g&&n("span",{class:"tag",children:et[g].name})]})]},m)),!c.length&&s.shown_monte&&n(Bt,{cards:s.shown_monte,label:r("the_monte_shown")}),!c.length&&!s.shown_monte&&n("div",{class:"pile",children:[n("span",{class:"back"}),s.hand_sizes.some(Boolean)?r("monte"):r("deck")]})]})]}),n(Ko,{table:e,events:t,live:!!a,children:u?n("strong",{children:Vo(t,"deal_scored","round_settled")}):Yo(t,e.you)}),n(ol,{table:e,move:a},e.decision),n("div",{class:"asides",children:[s.called&&n(Bt,{cards:[s.called],label:r("called",{card:Ie(s.called)})}),!s.tricks.length&&i?.taken&&!s.shown_monte&&n(Bt,{cards:i.taken,label:r("from_the_monte")}),p&&n(Bt,{cards:p,label:r("in_the_monte")}),_&&s.trick.length>0&&n(Bt,{cards:_.cards.map(({card:d})=>d),label:r("last_trick",{name:oe(e,_.winner)})})]})]})}function Tu({table:e,seat:t}){let{field:o,score:a}=e,s=o.phase==="bid"?o.bids.findLast(i=>i.seat===t):null;return n(k,{children:[o.dealer===t&&o.phase!=="play"&&n("span",{class:"tag",children:r("dealer")}),s&&n("span",{class:s.contract?"tag gold":"tag",children:s.contract??r("pass")}),o.bidder===t&&n("span",{class:"tag gold",children:o.contract}),o.partner===t&&n("span",{class:"tag gold",children:r("partner")}),o.giver===t&&n("span",{class:"tag",children:r("giver")}),o.tricks.length>0&&n("span",{class:"tag",children:[Ii(a.thirds[t]??0)," ",r("points_in_short")]})]})}var $u=({count:e,cards:t})=>t?n("div",{class:"held open",children:t.map(o=>n(Le,{card:o},o))}):n("div",{class:"held",role:"img","aria-label":r("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(o=>n("span",{class:"back"},o))});function rl(e,t){let o=e.you??0,a=e.field.sides,s=(_,c,h)=>({at:`${_} ${c} ${h}`,target:Ee(t,a[_]?.[c][h]?.card)||r("the_face_down_card")});function i(_,c,h){if(h==null)return{verb:_};if(typeof h=="string")return{verb:_,target:Ee(t,h)};let u=nt(t,c)?.effects?.find(({side:p,zone:d})=>p??d);return{verb:_,...s(u?.side==="own"?o:1-o,u?.zone??"mei",h)}}function l(_){switch(_.type){case"summon":return{from:`hand ${_.card}`,verb:r("summon"),at:`${o} mei ${_.slot}`};case"buff":return{from:`hand ${_.card}`,verb:r("play_a_buff",{face:_.face}),...s(o,"mei",_.slot)};case"set":return{from:`hand ${_.card}`,verb:r("set_face_down"),at:`${o} spell ${_.slot}`};case"cast":return{from:`hand ${_.card}`,...i(r("cast"),_.card,_.target)};case"activate":{let c=a[o]?.spell[_.slot]?.card;return{from:`${o} spell ${_.slot}`,...i(r("activate"),c,_.target)}}case"attack":{let c=`${o} mei ${_.slot}`;return _.target===null?{from:c,verb:r("attack_directly")}:{from:c,verb:r("attack"),...s(1-o,"mei",_.target)}}case"throw":return{verb:r("shape",{shape:_.shape})};default:return{verb:{end_turn:r("end_turn"),pass:r("let_the_battle_happen"),ready:r("ready")}[_.type]}}}return e.legal_moves.map(_=>({move:_,...l(_)}))}function sl(e){let t=({at:o,target:a})=>a&&(o??a);return e.filter((o,a)=>e.findIndex(s=>t(s)===t(o))===a)}var il=2,Eu=2;function ll(e,t){let{phase:o,attack:a,sides:s,summoned:i,spells_played:l,turn:_}=e.field,c=(...p)=>e.legal_moves.some(({type:d})=>p.includes(d));if(!e.legal_moves.length)return Uo(e);if(o==="ready")return`${r("ready_for_the_duel")} ${Vt(e)}`;if(o==="throw")return r("throw_first");if(a){let[p,d]=[s[a.seat]?.mei[a.slot],s[1-a.seat]?.mei[a.target??-1]],m={attacker:Ee(t,p?.card),attack:p?.attack},g=d?r("attack_on_my_mei",{...m,target:Ee(t,d.card),defense:d.defense}):r("attack_on_me",m),w=c("activate")?r("pick_a_marked_face_down"):r("no_face_down_card");return`${g} ${w}`}if(!c("end_turn"))return r("summon_first");let h=il-l,u=[!i&&c("summon")&&r("may_summon"),c("buff")&&r("play_buffs"),c("cast","set")&&r("may_play_spells",{count:h}),c("activate")&&r("use_a_set_card"),c("attack")&&r("attack_with_a_mei")].filter(p=>typeof p=="string");return u.length?r("turn_with_moves",{turn:_,moves:rt(u)}):r("turn_without_moves",{turn:_})}function _l(e,t,o,a,s,i){let[l,_]=[Wt(t),Wt({...t,...o})],c=r("changed_figures",{figures:_,printed:l}),h=_!==l?c:t.kind!=="mei"&&t.text||`${_}.`,u=p=>i.some(({move:d})=>d.type===p);return u("attack")?`${h} ${r("about_attacking")}`:u("buff")?`${h} ${r("it_goes_under_a_mei")}`:u("set")?`${h} ${r("about_setting",{castable:u("cast")})}`:i.length||!s||e.status!=="playing"?h:`${h} ${xu(e,t,a)}`}function xu(e,{kind:t},o){let{phase:a,turn:s,summoned:i,spells_played:l,buffs_played:_,sides:c}=e.field,h=c[e.you??0];return!e.legal_moves.length||!["main","response"].includes(a)?r("it_is_not_your_turn"):o==="buff"?r("it_is_used_by_itself"):o==="spell"?r("it_has_nothing_to_act"):a==="response"?r("only_a_face_down_spell"):o==="mei"?r("nobody_attacks_in_their_first_turn"):t==="mei"?i?r("you_have_summoned"):r("your_three_mei_slots_are_full"):t!=="buff"?l<il?r("both_your_spell_slots_are_full"):r("you_have_played_two_spells"):s<=Eu&&_?r("your_first_turn_allows_only"):h?.mei.some(Boolean)?r("each_of_your_mei"):r("it_needs_a_mei")}var cl=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function mr({table:e,seat:t,far:o,set:a,picking:s,live:i}){let l=e.field.sides[t],{attack:_}=e.field,c=e.score.life[t]??0;if(!l)return null;let h=u=>[...l[u].entries()].map(([p,d])=>{let m=`${t} ${u} ${p}`,g=nt(a,d?.card),w=u==="mei"&&_&&p===(t===_.seat?_.slot:_.target);return n("button",{type:"button",class:`slot ${u}${p} ${cl(m,s)} ${w?"fighting":""}`,disabled:!g&&!s.isTarget(m),"aria-pressed":s.picked===m,onClick:()=>s.pick(m),children:[n("span",{class:d?"unseen":"empty",children:[r("name_of_a_slot",{zone:u,number:p+1})," "]}),g&&n(Mt,{card:g,now:u==="mei"?l.mei[p]??void 0:void 0,down:d?.face==="down"}),d&&!g&&n("span",{class:"back",role:"img","aria-label":r("a_face_down_card")})]},m)});return n("section",{class:o?"half far":"half","aria-label":r("side_of_the_field",{far:!!o,name:oe(e,t)}),children:[n("div",{class:"vitals",children:[n(Bo,{table:e,seat:t,live:i,children:[n("span",{class:"tag",children:r("cards_in_hand",{hand_size:l.hand_size})}),n("span",{class:"tag",children:r("cards_in_deck",{deck_size:l.deck_size})})]}),n("div",{class:"life",children:[n("strong",{children:[c," ",n("small",{children:r("life")})]}),n("progress",{value:c,max:Math.max(2e3,c),"aria-hidden":"true"})]}),n(Nt,{label:r("cards_in_graveyard",{length:l.graveyard.length}),title:r("graveyard_of",{name:oe(e,t)}),children:n("ul",{children:[...l.graveyard.entries()].map(([u,p])=>{let d=nt(a,p);return n("li",{children:[n("strong",{children:Ee(a,p)})," ",d&&(d.text||Wt(d))]},u)})})})]}),n("div",{class:"slots",children:["mei","buff","spell"].map(h)})]})}function pr({cards:e,set:t,picking:o,label:a}){return n("fieldset",{class:"mei-hand",children:[n("legend",{class:"unseen",children:a}),[...e.entries()].map(([s,i])=>{let[l,_]=[nt(t,i),`hand ${i}`],c=o.picked===_;return n("button",{type:"button",class:cl(_,o),"aria-pressed":c,onClick:()=>o.pick(_),children:l&&n(Mt,{card:l})},s)})]})}function ul({table:e,events:t,set:o,open:a,move:s}){let[i,l]=x(),_=i?.version===e.version?i:void 0,{field:c,version:h}=e,u=e.you??0,p=rl(e,o),d=p.filter(({from:O,verb:b})=>O===_?.spot&&(_?.verb??b)===b),m=[...new Set(d.map(({verb:O})=>O))],g=m.length===1?d:[],w={picked:_?.spot,isSource:O=>p.some(({from:b})=>b===O),isTarget:O=>g.some(({at:b})=>b===O),pick(O){let b=g.find(({at:T})=>T===O);b?s?.(b.move):l(O===_?.spot?void 0:{spot:O,version:h})}},f=O=>a?.[O]??e,[S,$="",A]=_?.spot.split(" ")??[],F=f(Number(S)).field.sides[Number(S)]?.[$][Number(A)],C=nt(o,S==="hand"?$:F?.card),q=!!s&&(S==="hand"||Number(S)===e.you),j=a?.[1-u]?.hand;return n("section",{class:"board mei","aria-label":r("the_duel"),children:[j&&n(pr,{cards:j.cards,set:o,picking:w,label:r("hand_of",{name:oe(e,1-u)})}),n(mr,{table:f(1-u),seat:1-u,far:!0,set:o,picking:w,live:!!s}),n(Ko,{table:e,events:t,live:!!s,children:Yo(t,e.you)}),n(mr,{table:f(u),seat:u,set:o,picking:w,live:!!s}),n("div",{class:c.phase==="response"&&p.length?"decide alarm":"decide",children:[n(jo,{urgent:p.length>0,children:C?`${Ee(o,C.id)}: ${_l(e,C,$==="mei"?F:void 0,S==="hand"?S:$,q,d)}`:s&&e.status==="playing"&&ll(e,o)}),n("div",{class:"choices",children:[s&&m.map(O=>n(Cu,{choices:sl(d.filter(b=>b.verb===O)),move:s,aim:_&&m.length>1?()=>l({..._,verb:O}):void 0},O)),_&&p.length>0&&n("button",{type:"button",class:"quiet",onClick:()=>l(void 0),children:r("back")})]})]}),e.hand&&n(pr,{cards:e.hand.cards,set:o,picking:w,label:r("hand")})]})}function Cu({choices:e,move:t,aim:o}){let[a]=e;return e.length===1||o?n("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(a.move):o,children:n("span",{children:[a.verb,e.length>1?"\u2026":!o&&a.target&&`: ${a.target}`]})}):a.at?n("strong",{class:"prompt urgent",children:r("pick_a_target",{verb:a.verb})}):n("form",{class:"row spread",onSubmit:s=>{s.preventDefault(),t((e[Number(new FormData(s.currentTarget).get("target"))]??a).move)},children:[n("button",{type:"submit",class:"primary",children:a.verb}),n("select",{name:"target","aria-label":r("a_card_in_your_graveyard"),children:[...e.entries()].map(([s,{target:i}])=>n("option",{value:s,children:i},s))})]})}function Jo(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:o,error:a}=L(async()=>t?fe(t):void 0,[t]);return{value:o,error:a,ready:!t||!!o}}function Xo({table:e,set:t,open:o,...a}){return e.game==="mediatore"?n(al,{table:e,open:o,...a}):t?n(ul,{table:e,set:t,open:o,...a}):null}var fr={Relaxed:1.6,Normal:1,Quick:.25},ea=ee("mazzo.pace","Normal"),Mu=60,Au=4e3,Pu={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,player_ready:0,player_seated:0},gr=e=>fr[ea.get()]*Math.max(0,...e.map(({type:t,cause:o})=>o?.by==="clock"?Au:Pu[t]??(o?600:0))),hr=class{constructor(t,o,a){this.id=t;this.invite=o;this.show=a}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await bn(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,o){let a={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:o};for await(let s of st.follow(this.id,a))s.table.version>this.heard&&(this.newest=an(s)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let o=0;this.shown&&!t.aborted;){let a=this.shown.table.version,s=this.hurried||document.hidden?0:o-Date.now();if(!this.newest||this.heard<=a||s>0){await new Promise(h=>{this.wake=h,s>0&&setTimeout(h,s)});continue}let{events:i}=this.newest,l=i[0]?.version===a+1&&i.filter(({cause:h})=>h).length===1,_=this.heard-a>Mu||document.hidden?void 0:1,c=l?this.newest:await Ao(this.id,this.invite,{after:a,limit:_}).catch(Ru);c&&(this.hurried=!1,o=Date.now()+gr(c.events),this.shown=c,this.show(c))}}};async function Ru(e){if(e instanceof He)throw e;return await Jn(1e3),null}function dl(e,t){let[o,a]=x(),[s,i]=x(!0),[l,_]=x(),[c,h]=x(0),u=de(null);return B(()=>{let p=new AbortController,d=new hr(e,t,m=>p.signal.aborted||a(m));return u.current=d,d.start().then(()=>Promise.all([d.run(p.signal),d.follow(p.signal,i).catch(Qn)])).catch(m=>{p.signal.aborted||(J(m,"unknown_version")?h(g=>g+1):_(m))}),()=>p.abort()},[e,t,c]),{shown:o,online:s,error:l,restarts:c,hurryTo:p=>u.current?.hurryTo(p)}}var ml=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[yr,pl,hl,fl]=[42,250,10,110];function Iu(e,t){let o=l=>t.find(_=>_.type==="life_changed"&&_.data.seat===l),a=(l,_=o(l))=>_?.type==="life_changed"?_.data.life-_.data.change:e.game==="mei"?e.score.life[l]??0:0,s=e.seats.map((l,_)=>a(_)),i=[{version:1,figures:s}];for(let l of t){if(l.type==="life_changed")s=s.with(l.data.seat,l.data.life);else if(l.type==="round_settled"&&e.game!=="mei")s=s.map((_,c)=>_+(l.data.stakes[c]??0));else continue;i.push({version:l.version,figures:s})}return[...i,{version:t.length,figures:s}]}function gl({table:e,events:t,at:o}){let a=je(()=>Iu(e,t),[e,t]),s=a.flatMap(({figures:p})=>p),[i,l]=[Math.min(0,...s),Math.max(1,...s)],_=p=>yr+pl*p/t.length,c=p=>hl+fl*(l-p)/(l-i),h=e.game==="mei"?r("life_points"):r("stakes"),u=a.findLast(({version:p})=>p<=o)?.figures??[];return n("section",{class:"panel",children:[n("h2",{children:h}),n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":r("title_over_the_game",{title:h}),children:[[...new Set([i,0,l])].map(p=>n("g",{children:[n("path",{d:`M${yr} ${c(p)}h${pl}`,stroke:"#d9cdb4"}),n("text",{x:yr-5,y:c(p)+4,"text-anchor":"end","font-size":"11",children:p})]},p)),n("path",{d:`M${_(o)} ${hl-6}v${fl+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(p=>n("polyline",{points:a.map(({version:d,figures:m})=>`${_(d)},${c(m[p]??0)}`).join(" "),fill:"none","stroke-width":"2",...ml[p]},p))]}),n("ul",{class:"legend",children:[...e.seats.keys()].map(p=>n("li",{children:[n("svg",{width:"26",height:"8","aria-hidden":"true",children:n("path",{d:"M0 4h26","stroke-width":"2.500",...ml[p]})})," ",oe(e,p),": ",u[p]]},p))})]})}function yl(e){let{id:t,invite:o}=e,{value:a,error:s}=L(async()=>{let i=await v(y.GET("/v1/tables/{table}/export",{params:Ce(t,o),fetch:Ve}));return{table:await bn(t,o),exported:i}},[t,o]);return a?.table.round===0?n(le,{error:new Error(r("no_card_was_dealt"))}):a?n(Lu,{...e,...a}):n(le,{error:s})}function Lu({id:e,invite:t,query:o,table:a,exported:s}){let i=s.events,l=je(()=>{let E=i.flatMap(({version:ie},En)=>i[En+1]?.cause||!i[En+1]?[ie]:[]),Q=i.find(({type:ie})=>ie==="round_started")?.version??i.length;return E.filter(ie=>ie>=Q)},[i]),_=E=>Math.max(0,l.findIndex(Q=>Q>=Math.min(E,i.length))),c=je(()=>i.filter(E=>E.type==="round_started"),[i]),h=je(()=>i.flatMap(({type:E,version:Q})=>E==="deal_scored"&&c.findLast(ie=>ie.version<Q)?.data.round||[]),[i]),u=E=>c.find(({data:Q})=>Q.round===Number(E))?.version,p=()=>_(u(o.get("round"))??Number(o.get("at"))),d=()=>[...a.seats.keys()].map(String).find(E=>E===o.get("seat"))??"all",[m,g]=x(p),[w,f]=x(d),[S,$]=x(!1);B(()=>{g(p()),f(d())},[o]);let A=l[m]??i.length,F=E=>[`replays/${e}`,{at:E,seat:w}],C=Jo(a),q=Nu(A),j=w==="all"?[...a.seats.keys()]:[Number(w)],{value:O,error:b}=L(()=>Promise.all(j.map(E=>bn(e,t,{at:q,seat:E}))),[q,w]),T=O?.[O.length>1?a.you??0:0],U=Ho({id:e,invite:t,seats:j},T?.version??0);if(B(()=>{if(T?.version!==A||(mn(...F(A)),!S))return;if(m===l.length-1)return $(!1);let E=setTimeout(()=>g(m+1),Math.max(250,gr(i.slice(l[m-1]??A,A))));return()=>clearTimeout(E)},[S,T,A]),!T||!C.ready)return n(le,{error:b??C.error});let Z=(E,Q,ie)=>n("button",{type:"button",class:"repeats","aria-label":E,onClick:()=>g(Math.max(0,Math.min(ie,l.length-1))),children:Q});return n("div",{class:"table-page replay","data-version":T.version,children:[n("div",{class:"bar",children:[n(Xn,{}),n("div",{class:"heading",children:[n(D,{children:r("game_replay",{game:G[a.game]})}),T.game==="mediatore"&&n("small",{children:Co(T)})]})]}),n("section",{class:"panel controls","aria-label":r("replay_controls"),children:[n("div",{class:"row",children:[Z(r("first_move"),"|\u2039",0),Z(r("previous_move"),"\u2039",m-1),n("button",{type:"button",class:"primary",onClick:()=>$(!S),children:S?r("pause"):r("play")}),Z(r("next_move"),"\u203A",m+1),Z(r("last_move"),"\u203A|",l.length)]}),n(M,{label:r("move_step_of_length",{step:m,length:l.length-1}),children:n("input",{type:"range",max:l.length-1,value:m,onInput:E=>g(E.currentTarget.valueAsNumber)})}),c.length>1&&n(M,{label:r("round"),children:n("select",{value:c.findLast(({version:E})=>E<=A)?.data.round,onChange:E=>g(_(u(E.currentTarget.value)??0)),children:c.map(({data:E})=>n("option",{value:E.round,children:h.includes(E.round)?r("round_and_deal",{round:E.round,deal:h.indexOf(E.round)+1}):r("round_without_a_deal",{round:E.round})},E.round))})}),n(M,{label:r("seen_by"),children:n("select",{value:w,onChange:E=>f(E.currentTarget.value),children:[n("option",{value:"all",children:r("all_hands")}),[...a.seats.keys()].map(E=>n("option",{value:E,children:oe(a,E)},E))]})})]}),n(H,{error:b}),n("div",{class:"table-layout",children:[n("div",{children:[n(Xo,{table:{...T,legal_moves:[]},events:U.events,set:C.value,open:O&&O.length>1?O:void 0}),n(vi,{table:a,exported:s,invite:t})]}),n("div",{class:"side",children:[n(gl,{table:a,events:i,at:T.version}),T.game==="mediatore"&&n(Wo,{table:T,invite:t}),n(Zo,{...U,linkTo:E=>z(...F(E))}),n("section",{class:"panel","aria-label":r("share"),children:[n(be,{label:r("link_to_this_move"),text:ct(`replays/${e}`,{at:A,seat:w,invite:a.invite??t})}),a.visibility==="private"&&n("p",{class:"soft",children:a.invite??t?r("link_with_an_invite"):r("link_without_an_invite")})]})]})]})]})}function Nu(e){let[t,o]=x(e);return B(()=>{let a=setTimeout(()=>o(e),60);return()=>clearTimeout(a)},[e]),t}function vl({query:e}){let[t,o]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],a=(d,m)=>location.replace(z("find",{game:d,rated:String(m)})),s=L(()=>fe("starter"),[]).value,{pools:i,mine:l,error:_,reload:c}=jt(),h=d=>i?.filter(m=>m.game===d);async function u(d){await Se(d);let m=d("pool")?JSON.parse(d("pool")):{game:t,rated:!!d("rated")};location.assign(await io(m,d("deck")||void 0))}async function p(d){let m=await St(d);m&&K(`tables/${m}`),c()}return n("form",{class:"panel narrow",onSubmit:V(u),children:[n(D,{children:r("find_players")}),l?.map(d=>n("p",{class:"notices",children:[r("you_are_looking",{game:G[d.game]})," ",n("button",{type:"button",onClick:()=>R(()=>p(d.id)),children:r("stop_that_search")})]},d.id)),n("div",{class:"fields",children:[n(Te,{}),n(M,{label:r("game"),children:n("select",{value:t,onChange:d=>a(d.currentTarget.value,o),children:Object.entries(G).map(([d,m])=>n("option",{value:d,children:r("game_with_seekers",{title:m,count:Gt(h(d))})},d))})}),t==="mei"&&s&&n(zo,{set:s})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated",defaultChecked:o,onChange:d=>a(t,d.currentTarget.checked)})," ",r("rated_the")]}),n("p",{class:"soft",children:r("terms_of_a_seek",{game:t})}),n("p",{children:n("button",{type:"submit",class:"primary",disabled:t==="mei"&&!s,children:r("find_a_game")})}),n("h2",{children:r("waiting_now")}),n(H,{error:_}),h(t)?.length===0&&n("p",{class:"soft",children:r("nobody_else_is_waiting_for_game",{game:G[t]})}),n("ul",{class:"list",children:h(t)?.map(d=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:r("count_waiting",{count:d.waiting})}),n("small",{children:Ct(d)})]}),n("button",{type:"submit",name:"pool",value:JSON.stringify(Et(d)),"aria-label":r("join_with_terms",{terms:Ct(d)}),children:r("join")})]},JSON.stringify(Et(d))))})]})}var vr=ee("mazzo.sound",!1),ta=ee("mazzo.notifications",!1);function bl(){let e=new AudioContext,[t,o]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];o.gain.exponentialRampToValueAtTime(.001,.4),t.connect(o).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function Ou(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function wl(e,t){B(()=>{if(!e||document.hasFocus())return;vr.get()&&bl();let o=ta.get()?Ou(t):void 0;return()=>o?.close()},[e])}function Yt(){let[e,t]=[vr.use(),ta.use()];function o(){vr.set(!e),e||bl()}async function a(){let s=t||await Notification.requestPermission()==="granted";if(ta.set(s&&!t),!s)throw new Error(r("this_browser_blocks_notifications_from_mazzo"))}return n("fieldset",{class:"alerts",children:[n("legend",{children:r("if_it_is_my_turn")}),n("label",{class:"check",children:[n("input",{type:"checkbox",checked:e,onChange:o})," ",r("play_a_sound")]}),"Notification"in window&&n("label",{class:"check",children:[n("input",{type:"checkbox",checked:t,onChange:({currentTarget:s})=>R(a).then(()=>s.checked=ta.get())})," ",r("show_a_notification")]})]})}var zu=15e3,na=ee("mazzo.interrupted-seek","",{storage:"sessionStorage"}),br=(e,t)=>R(async()=>{let o=await St(e);o?location.replace(z(`tables/${o}`)):await t()}),kl=(e,t)=>br(e.id,async()=>location.replace(await io(Et(e),t)));function Fu(e,t){let[o,a]=x({});return B(()=>{let s=new AbortController,[i,l]=[!0,0];async function _(){for(;i&&!s.signal.aborted;)try{let u=await ti(e,l);if(s.signal.aborted)return;if([i,l]=[u.status==="waiting"&&na.get()!==e,5],u.table)return location.replace(z(`tables/${u.table}`));na.get()===e&&await kl(u,t).then(()=>na.set("")),a({seek:u})}catch(u){if(!(u instanceof ae))return a({error:u});a(({seek:p})=>({seek:p,offline:!0})),l=0,await Jn(1e3)}}async function c(){s.abort(),i&&!navigator.onLine&&Ps(r("seek_not_cancelled",{seconds:pn}));let u=i&&await St(e).catch(()=>{});u&&location.assign(z(`tables/${u}`))}function h(){i&&na.set(e),addEventListener("pageshow",()=>location.reload()),c()}return addEventListener("pagehide",h,{signal:s.signal}),addEventListener("offline",()=>a(({seek:u})=>({seek:u,offline:!0})),{signal:s.signal}),_(),()=>{c()}},[e]),o}function Sl({id:e,deck:t}){let{seek:o,error:a,offline:s}=Fu(e,t),{pools:i}=jt(),[l,_]=x(!1);if(B(()=>{let w=setTimeout(()=>_(!0),zu);return()=>clearTimeout(w)},[]),!o)return n(le,{error:a});let{game:c,status:h}=o,u=c==="mei"?2:4,p=Math.min(u-1,1+Gt(i?.filter(w=>er(w,o)))),d=h!=="waiting"?r("the_search_has_ended"):s?r("no_connection"):r("looking_for_players");function m(){return h==="expired"?r("this_page_lost_touch"):h!=="waiting"?r("it_was_cancelled"):s?r("offline_while_seeking",{seconds:pn}):r("seekers_waiting",{count:p,seats:u})}let g=()=>location.replace(z("find",{game:c,rated:String(o.rated)}));return n("section",{class:"panel narrow",children:[n(D,{children:d}),n("p",{children:[n("strong",{children:[G[c],"."]})," ",Ct(o),"."]}),n("p",{role:"status",children:m()}),l&&h==="waiting"&&!s&&n("p",{children:r("it_is_quiet_just_now")}),n("div",{class:"row",children:[h!=="waiting"&&n("button",{type:"button",class:"primary",onClick:()=>kl(o,t),children:r("look_again")}),l&&!s&&n("button",{type:"button",class:h==="waiting"?"primary":"",onClick:()=>br(e,()=>Po(c,t)),children:r("play_bots_instead")}),n("button",{type:"button",onClick:()=>br(e,g),children:h==="waiting"?r("cancel"):r("change_the_search")})]}),h==="waiting"&&n(Yt,{})]})}var wr=({of:e,children:t})=>n("ul",{class:"catalogue",children:[t,e.map(o=>n("li",{children:n(Mt,{card:o})},o.id))]});function Du(e){let t=new Map;for(let[o,a]of Object.entries(e)){let[s,i="",...l]=o.split("."),_=s==="cards"?i:"",c=(_?l:[s,i,...l]).findLast(p=>/^[a-z]/.test(p??"")),h=["body","header","do","cards",void 0].includes(c)||o.startsWith("row ")?"":` (${c})`,u=a.map(p=>/`\.$/.test(p)?p:p+h);t.set(_,[...t.get(_)??[],...u])}return t}function Tl({file:e,sheet:t,children:o}){let a=Du(t.errors),s=Object.values(t.errors).flat().length+(t.more_errors??0),i=l=>l?.map(_=>n("p",{children:_},_));return n(k,{children:[n("section",{class:"panel",children:[n(D,{children:I(t.name||e)}),n("p",{role:"status",children:[s?r("faults_in_a_sheet",{file:I(e),count:s,more:!!t.more_errors}):r("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",r("nothing_is_saved_yet")]}),a.has("")&&n("div",{class:"trouble",children:i(a.get(""))}),n(Do,{of:t.notices}),o]}),n(wr,{of:t.cards,children:[...a].map(([l,_])=>l&&n("li",{class:"trouble faulty",children:[n("strong",{children:l}),i(_)]},l))})]})}function $l({id:e}){let{value:t,error:o}=L(()=>fe(e),[e]);return t?n(k,{children:[n("section",{class:"panel",children:[n(D,{children:I(t.name)}),n("form",{class:"row end",onSubmit:V(a=>Se(a).then(()=>Fo(t.id))),children:[n("a",{class:"button primary",href:z("decks",{set:t.id}),children:r("build_a_deck")}),n("a",{class:"button",href:z("new",{set:t.id}),children:r("duel_a_friend")}),t.decks.length>0&&n(k,{children:[n(Te,{}),n("button",{type:"submit",children:r("duel_a_bot")})]}),n("button",{type:"button",onClick:()=>R(()=>ve(`v1/card-sets/${t.id}?format=xlsx`)),children:r("download")})]}),n(be,{label:r("link_to_share"),text:ct(`sets/${t.id}`)})]}),n(wr,{of:t.cards})]}):n(le,{error:o})}var qu={"name, kind":r("every_card_has_both"),"attack, defense":r("for_a_mei"),"effect1, effect2, effect3":r("for_a_spell_or_trap"),continuous:r("yes_for_a_spell"),"deck rush: Its name":r("a_ready_made_deck")},Uu={"damage 200, heal 200, draw 1":r("life_points_and_cards"),"modify own 200 0":r("a_meis_attack_and_defense"),"destroy mei":r("an_opposing_card"),"bounce opponent":r("a_mei_goes_back"),"revive, recover":r("from_your_graveyard_a_mei"),"negate attack":r("ends_the_attack_on_you"),"aura own 100 0":r("changes_every_mei_of_that_side"),"upkeep heal 50":r("as_each_of_your_turns_starts")},El=({of:e})=>n("dl",{children:Object.entries(e).map(([t,o])=>n(k,{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),kr=()=>n(Nt,{label:r("how_to_write_a_card"),children:[n("h3",{children:r("columns")}),n(El,{of:qu}),n("p",{children:r("rows_above_the_header")}),n("h3",{children:r("effects")}),n(El,{of:Uu})]});var Bu=2**20;async function ju(e){if(e.size>Bu)throw new Error(r("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),o={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||r("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},a=await v(y.POST("/v1/card-sheets",o)).catch(s=>{if(!J(s,"invalid_request","malformed_request"))throw s;let i=[s.problem.reason==="body_not_text"?r("file_not_text",{why:s.problem.values?.why}):s.problem.detail];return{id:null,name:"",cards:[],errors:s.problem.errors??{body:i}}});return{file:e.name,request:o,sheet:a}}function Cl(){let[e,t]=x(),{value:o,error:a,reload:s}=L(()=>Promise.all([fe("starter"),ar()]),[]),i=o?.[1].filter(({id:u})=>u!==o[0].id);function l({currentTarget:u}){let p=u.files?.[0];p&&R(()=>ju(p).then(t)).then(()=>u.value="")}async function _(){let{id:u}=await v(y.POST("/v1/card-sets",e?.request));return K(`sets/${u}`),r("the_set_is_saved")}async function c({id:u,name:p}){let d=r("name_leaves_your_list",{name:I(p)});if(await N(r("remove_this_set"),d,r("remove_it")))return await v(y.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:u}}})),s(),r("removed")}let h=(u,p)=>n("button",{type:"button",onClick:()=>R(()=>ve(`v1/card-sets/${u}?format=xlsx`)),children:p});return n(k,{children:[n("div",{class:"columns",hidden:!!e,children:[n("section",{class:"panel",children:[n(D,{children:r("design_a_card_set")}),n("p",{children:r("write_one_card_on_each")}),n("div",{class:"row",children:[h("template",r("download_a_template")),h("starter",r("download_the_starter_set"))]}),n(xl,{label:r("your_sheet"),choose:l}),n(kr,{})]}),n("section",{class:"panel",children:[n("h2",{children:r("my_sets")}),n(H,{error:a}),i?.length===0&&n("p",{class:"soft",children:r("none_yet")}),n("ul",{class:"list",children:i?.map(u=>n("li",{class:"row spread",children:[n("a",{href:z(`sets/${u.id}`),children:[I(u.name)," ",n("small",{class:"set-id",children:u.id.slice(0,6)})]}),n("button",{type:"button","aria-label":r("remove_name",{name:u.name}),onClick:()=>R(()=>c(u)),children:r("remove")})]},u.id))})]})]}),e&&n(Tl,{...e,children:[n(xl,{label:r("choose_it_again_or_another"),choose:l}),n("div",{class:"row",children:[e.sheet.id&&n("button",{type:"button",class:"primary",onClick:()=>R(_),children:r("save_this_set")}),n("button",{type:"button",onClick:()=>t(void 0),children:r("cancel")}),n(kr,{})]})]})]})}var xl=({label:e,choose:t})=>n("div",{class:"row end",children:n(M,{label:e,children:n("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var[Gu,Ml]=[700,30];function Al({table:e,invite:t}){let[o,a]=x(0);async function s(){let{ratings:l}=await v(y.GET("/v1/tables/{table}/ratings",{params:Ce(e.id,t)}));return!l.length&&o<Ml&&setTimeout(()=>a(o+1),Gu),l}let i=L(s,[e.id,o]).value;return i?.length?n(k,{children:[n("h3",{children:r("ratings")}),n("ul",{class:"totals",children:i.map((l,_)=>n("li",{children:[n("a",{href:z(`players/${l.player}`),children:oe(e,_)}),n(Ht,{...l}),n("span",{children:Fe(l.change)})]},l.player))}),i.some(({provisional:l})=>l)&&n("p",{class:"soft",children:r("about_the_question_mark")})]}):o===Ml?n("p",{class:"soft",children:r("this_game_has_changed_no_rating")}):null}var Wu=4e3;function Hu(e){let t=Tt({...e,...e.score});return t.length?t.length===1&&t[0]===e.you?r("you_win"):r("winners",{names:ut(e,t),count:t.length}):e.game==="mei"&&e.score.ending?r("a_draw"):r("the_table_closed_with_no_result")}var Pl=({table:e,events:t})=>n("section",{class:"panel result",children:[n("h2",{children:Hu(e)}),n("p",{children:Vo(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")})]});async function Vu(e){let{id:t,game:o,you:a}=await v(y.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(s=>{throw J(s,"not_found")?new Error(r("you_have_given_up")):s});o!=="mei"&&a===null&&await ke(t,{}).catch(te("table_not_playing")),K(`tables/${t}`)}function Sr({table:e,invite:t}){let{id:o,stake:a,book:s,you:i}=e,l=()=>v(y.GET("/v1/tables/{table}/rematch",{params:{path:{table:o}}})).catch(te("not_found")),_=L(async()=>i===null?void 0:l(),[o],Wu).value,c=e.round>0;return n("section",{class:"panel outcome","aria-label":r("the_result"),children:[c&&n("ul",{class:"totals",children:[...e.score.totals.entries()].map(([h,u])=>n("li",{children:[oe(e,h),n("strong",{children:a?n($e,{amount:u*a.amount,currency:a.currency,sign:!0}):Fe(u)})]},h))}),e.rated&&c&&n(Al,{table:e,invite:t}),_&&n(k,{children:[n("h3",{children:r("the_rematch")}),n(Ue,{tables:[_],empty:""})]}),n("div",{class:"row centre",children:[s&&c&&i!==null&&n("a",{class:"button primary",href:z(`books/${s}`),children:r("settle_up")}),i!==null&&n("button",{type:"button",class:"primary",onClick:()=>R(()=>Vu(o)),children:r("rematch")}),c&&n("a",{class:"button",href:z(`replays/${o}`),children:r("replay_and_audit")}),n("a",{class:"button",href:"#/",children:r("back_to_the_lobby")})]})]})}function Rl({table:e,invite:t,set:o,news:a,leave:s}){let i=P.use()?.id,l=i===e.creator&&!e.book&&!e.rated,_=w=>e.invited.find(f=>f.seat===w),c=e.invited.some(({player:w})=>w===i),h=e.seats.some((w,f)=>!w&&!_(f)),u=[`tables/${e.id}`,{invite:e.invite??t}];async function p(w){await Se(w),await ke(e.id,{deck:w("deck")||void 0},t)}function d(){e.invite&&ro(e.id,e.invite),R(s)}async function m(){if(await N(r("decline_this_seat"),r("it_is_then_open"),r("decline_it")))return await s(),K(""),r("declined")}async function g(){await N(r("cancel_this_table"),r("it_closes_for_everybody"),r("cancel_the_table"))&&await v(y.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return n("section",{class:"panel narrow",children:[n("h2",{children:e.name?I(e.name):r("waiting_for_players")}),n("p",{children:[Ct(e),"."]}),e.stake&&n("p",{children:[he("table_for_stakes",{amount:n($e,{...e.stake})})," ",Vt(e)]}),e.rated&&n("p",{children:r("about_a_rated_table")}),n("ol",{class:"list",children:[...e.seats.entries()].map(([w,f])=>n("li",{class:"row spread",children:[f?n("strong",{children:f.display_name}):n("span",{class:"soft",children:_(w)?r("kept_for_name",{name:_(w)?.display_name}):r("free_seat")}),w===e.you&&n("button",{type:"button",onClick:d,children:r("stand_up")}),!f&&!_(w)&&l&&n("button",{type:"button",onClick:()=>R(()=>ke(e.id,{seat:w,bot:"strong"})),children:r("seat_a_bot")})]},w))}),n("p",{class:"soft",role:"status",children:a}),n(Go,{table:e}),e.you===null&&(c||h)&&n("form",{class:"row end",onSubmit:V(p),children:[n(Te,{}),o&&n(zo,{set:o}),n("button",{type:"submit",class:"primary",children:r("sit_down")}),c&&n("button",{type:"button",onClick:()=>R(m),children:r("decline")})]}),(e.visibility==="public"||u[1].invite)&&n(be,{label:r("invite_link"),text:ct(...u)}),e.you!==null&&n(Yt,{}),i===e.creator&&n("button",{type:"button",onClick:()=>R(g),children:r("cancel_this_table_button")})]})}function Il({id:e,invite:t}){let{shown:o,online:a,error:s,restarts:i,hurryTo:l}=dl(e,t),_=Jo(o?.table),c=Ho({id:e,invite:t,history:i},o?.table.version??0,o?.events),h=ea.use(),[u,p]=x(null),d=de(null),m=o?.table.legal_moves.length&&o.table.decision!==u?o.table.decision:null,g=G[o?.table.game??""]??"",w=r("your_turn_at_game",{game:g});if(wl(m,w),Yi(!!o?.table.turn_seconds&&o.table.status!=="finished"),B(()=>{m&&document.activeElement===document.body&&d.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[m]),s||!o||!_.ready)return n(le,{error:s??_.error});let f=m?o.table:{...o.table,legal_moves:[]},S={table:e},$=O=>R(async()=>{l(await Ni(f,O)),p(m)}),A=()=>v(y.DELETE("/v1/tables/{table}/seats/me",{params:{path:S}})).catch(te("not_seated","table_not_playing")),F=r("it_ends_the_game_for_everybody"),C=()=>R(async()=>await N(r("leave_this_table"),F,r("leave_the_table"))?A():null),q=f.status==="finished",j=f.you!==null&&f.status==="playing"&&!f.seats[f.you]?.left;return n("div",{class:"table-page","data-decision":m??"",children:[n("div",{class:"bar",children:[n(Xn,{}),n("div",{class:"heading",children:[n(D,{tab:m?`\u25B6 ${w}`:g,children:g}),n("small",{children:[f.game==="mediatore"&&f.round>0&&n("span",{children:Co(f)}),f.stake&&n("span",{children:he("amount_a_stake",{amount:n($e,{...f.stake})})}),f.you===null&&f.status==="playing"&&n("span",{children:r("watching")})]})]}),n("span",{role:"status",class:"connection",children:!a&&n("span",{class:"tag urgent",children:r("reconnecting")})}),n(vn,{game:f.game,label:r("rules")}),j&&n("button",{type:"button",class:"quiet",onClick:C,children:r("leave")})]}),f.status==="waiting"?n(Rl,{table:f,invite:t,set:_.value,news:c.events.at(-1)?.text,leave:A}):n("div",{class:"table-layout",children:[n("div",{ref:d,children:[q&&n(Pl,{table:f,events:c.events}),q&&f.game==="mei"&&n(Sr,{table:f,invite:t}),(!q||f.round>0)&&n(Xo,{table:f,events:c.events,set:_.value,move:$}),q&&f.game!=="mei"&&n(Sr,{table:f,invite:t}),q&&f.you!==null&&f.round>0&&n(_t,{}),f.name&&n("p",{class:"via",children:I(f.name)}),n(Go,{table:f})]}),n("div",{class:"side",children:[f.game==="mediatore"&&(!q||f.round>0)&&n(Wo,{table:f,invite:t}),n(Zo,{...c,children:n("select",{"aria-label":r("pace"),value:h,onChange:O=>ea.set(O.currentTarget.value),children:Object.keys(fr).map(O=>n("option",{value:O,children:r("pace_named",{name:O})},O))})}),j&&n("div",{class:"panel",children:n(Yt,{})})]})]})]})}var Yu=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:o})=>!o&&e!==t);function Ll(){async function e({currentTarget:t}){let o=r("the_page_loads_again");!Yu()||await N(r("change_the_language_now"),o,r("change_it"))?xs(t.value):t.value=ye}return n("select",{"aria-label":r("language"),onChange:e,children:Es().map(([t,o])=>n("option",{value:t,lang:t,selected:t===ye,children:o},t))})}function Ku({page:e,id:t,query:o}){let a=P.use(),s=Zs(t);return e==="tables"?n(Il,{id:t,invite:s}):e==="replays"?n(yl,{id:t,invite:s,query:o}):e==="sign-in"?n(ri,{query:o}):e==="account"?n(Je,{children:a&&n(li,{me:a})}):e==="new"?n(Je,{children:n(Ui,{book:o.get("book")??"",set:o.get("set")??""})}):e==="decks"?n(Je,{children:n(Gi,{setId:o.get("set")??"starter",back:o.get("back")})}):e==="games"?n(Je,{children:n(Ri,{query:o})}):e==="find"?t?n(Je,{children:n(Sl,{id:t,deck:o.get("deck")??void 0})}):n(vl,{query:o}):e==="leaders"?n(Hi,{game:t||"mediatore"}):e==="players"?n(Vi,{player:t}):e==="sets"?t?n($l,{id:t}):n(Je,{children:n(Cl,{})}):e==="books"&&s&&!a?n(gn,{id:t,invite:s}):e==="books"?n(Je,{children:t?n(Pi,{id:t,invite:s,view:o.get("view")??""}):n(Ei,{})}):n(Oi,{})}function Zu(){let e=so(),t=P.use(),o=si(t),a=de(null),s=`${e.page}/${e.id}`,i=de(s);return B(()=>{i.current!==s&&a.current?.focus({preventScroll:!0}),i.current=s},[s]),Ns(s),n(k,{children:[n("header",{class:"top",children:[n("a",{class:"brand",href:"#/",children:[n("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),n("nav",{"aria-label":r("main"),children:[n("a",{href:"#/decks",children:r("decks")}),n("a",{href:"#/books",children:r("books")}),n("a",{href:"#/account",children:t?r("account"):r("sign_in")})]})]}),n("main",{ref:a,tabIndex:-1,children:t&&o&&e.page!=="sign-in"?n(ii,{me:t,deleted:o.deleted}):n(Ku,{...e},`${s} ${t?.id}`)}),n("footer",{children:n(Ll,{})}),n(Rs,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=ye;zr(n(Zu,{}),document.body);
