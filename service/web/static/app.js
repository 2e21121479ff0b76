var W,Ur,Xl,lt,fa,Fn,Br,Ln,jr,ya,ha,e_,Xt=Symbol.for("pv"),Dn={},qn=[],t_=/^m(i|n|o|s|text|space)$/,Gr=Array.isArray,Wr=qn.slice,yt=Object.assign;function ht(e){e&&e.parentNode&&e.remove()}function On(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Xt,__v:s||++Ur,__i:-1,__u:0};return!s&&W.vnode&&W.vnode(i),i}function k(e){return e.children}function Nn(e,t){this.props=e,this.context=t,this.__g=0}function gt(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&gt(e.__,e.__i+1)}function Dr(e){(8&e.__g||(e.__g|=8,lt.push(e),Fn++))&&fa==W.debounceRendering||((fa=W.debounceRendering)||queueMicrotask)(Hr)}function Hr(){try{for(var e,t,o,r,s,i,l,_=1;lt.length;)if(W.__k&&W.__k(),lt.length>_&&lt.sort(Br),e=lt.shift(),_=lt.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(o=yt({constructor:Xt},t)).__v=t.__v+1,W.vnode&&W.vnode(o),ga(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||gt(t),32&t.__u,l),o.__v=t.__v,o.__.__k[o.__i]=o,Zr(i,o,l),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Fn=lt.length)&&(fa||queueMicrotask)(Hr)}}function Vr(e,t,o,r,s,i,l,_,c,p,u){var f,d,m,h,b,y,S,T=r.__k||qn;for(Gr(t)||(t=[t]),c=n_(o,t,T,c,y=t.length),f=0;f<y;f++)(m=o.__k[f])!=null&&(d=~m.__i&&T[m.__i]||Dn,m.__i=f,S=ga(e,m,d,s,i,l,_,c,p,u),h=m.__e,(d.ref!=m.ref||8&d.__u)&&(d.ref&&va(d.ref,null,m,d),m.ref&&u.push(m.ref,m.__c||h,m)),b=b||h,!(4&m.__u)||m.__v&&c&&c==d.__e&&typeof m.type=="function"?typeof m.type=="function"&&S!==void 0?c=S:h&&(c=h.nextSibling):c=Yr(m,c,e,!d.__v),d.__&&(d.__=d.__e=null),m.__u&=-21);return o.__e=b,c}function n_(e,t,o,r,s){var i,l,_,c,p,u,f,d,m,h=o.length,b=h,y=0,S=0,T=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=T[i]=On(null,l):Gr(l)?l=T[i]=On(k,{children:l}):l.constructor===Xt&&l.__b?l=T[i]=On(l.type,l.props,l.key,l.ref,l.__v):T[i]=l,c=i+y,l.__=e,l.__b=e.__b+1,_=null,~(p=l.__i=o_(l,o,c,b))&&(b--,(_=o[p])&&(_.__u|=2)),_&&_.__v?(l.__u|=16,p==c-1?y--:p==c+1?y++:p!=c&&(p>c?y--:y++,S=1)):(~p||(s>h?y--:s<h&&y++),typeof l.type!="function"&&(l.__u|=4))):T[i]=null;if(S){for(u=[],f=[],i=0;i<s;i++)if((l=T[i])&&16&l.__u){for(y=0,d=u.length;y<d;)u[m=y+d>>1]<l.__i?y=m+1:d=m;u[y]=l.__i,f[i]=y+1}for(y=u.length;i--;)f[i]&&(f[i]==y?y--:T[i].__u|=4)}if(b)for(i=0;i<h;i++)!(_=o[i])||2&_.__u||(_.__e==r&&(r=gt(_)),ba(_,_));return r}function Yr(e,t,o,r){var s,i,l,_,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=Yr(l,t,o,!1));return t}for(t&&!t.parentNode&&(t=gt(e))&&!t.parentNode&&(t=null),_=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(_!=c&&(!r&&o.moveBefore&&_.parentNode?o.moveBefore(_,t):o.insertBefore(_,t||null)),t=_;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function o_(e,t,o,r){var s,i=e.key,l=e.type,_=t[o],c=_&&!(2&_.__u);if(_===null&&i==null||c&&i==_.key&&l==_.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((_=t[s])&&!(2&_.__u)&&i==_.key&&l==_.type)return s;for(s=o+1;s<t.length;s++)if((_=t[s])&&!(2&_.__u)&&i==_.key&&l==_.type)return s}return-1}function qr(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function In(e,t,o,r,s){var i,l;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||qr(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||qr(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(l=ha[t]||(ha[t]=a_(t)),(e.__a||(e.__a={}))[t]=ya,i=t!=(t=t.replace(jr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function a_(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Ln]==null)t[Ln]=ya++;else if(t[Ln]<this.__a[e])return;return o(W.event?W.event(t):t)}}}function ga(e,t,o,r,s,i,l,_,c,p){var u,f,d,m,h,b,y,S,T,M,z,E,q,B,F,w,$,U,Q=t.type;if(t.constructor!==Xt)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,f=i=[],u.nodeType==8?_=zn(u,i):i.push(u),_=i[0]||_),(u=W.__b)&&u(t);e:if(typeof Q=="function"){d=l.length;try{if(S=t.props,T=(u=Q.prototype)&&u.render,M=(u=Q.contextType)&&r[u.__c],z=u?M?M.props.value:u.__:r,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(T?t.__c=m=new Q(S,z):(t.__c=m=new Nn(S,z),m.constructor=Q,m.render=s_),M&&M.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),T&&(m.__s||(m.__s=m.state),Q.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=yt({},m.__s)),yt(m.__s,Q.getDerivedStateFromProps(S,m.__s)))),h=m.props,b=m.state,m.__v=t,o.__c){if(S!==h&&T&&!Q.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(S,z),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(S,m.__s,z)===!1){t.__v!=o.__v&&(m.props=S,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(R){R&&(R.__=t)}),qn.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&l.push(m),_=gt(o);break e}m.componentWillUpdate&&m.componentWillUpdate(S,m.__s,z),T&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,b,y)})}else T&&!Q.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),T&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=z,m.props=S,m.__P=e,m.__g&=-5,E=W.__r,q=T?1:25;do m.__g&=-9,E&&E(t),u=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--q);T&&(qn.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=yt({},r,m.getChildContext())),T&&o.__c&&m.getSnapshotBeforeUpdate&&(y=m.getSnapshotBeforeUpdate(h,b)),B=u&&u.type===k&&u.key==null?u.props.children:u,S.__P&&(u=_,s=(e=S.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(R){R&&ba(R,R)}),o.__k=null),_=o.__k&&gt(o,0)),_=Vr(e,B,t,o,r,s,i,l,_,c,p),S.__P&&(t.__e=null,_=u),t.__u&=-161,f&&f.some(ht),m.__h.length&&l.push(m),1&m.__g&&(m.__g&=-4)}catch(R){if(l.length=d,t.__v=null,c||i)if(R&&R.then){if(t.__u|=128|c,i){for(~($=i.indexOf(_||void 0))||($=i.length);(U=i[$-1])&&U.nodeType==8;)$--;for(;$<i.length;$++)if(U=i[$])if(i[$]=null,F){if(U==w)break}else{if(U.nodeType!=8)break;U.data.startsWith("$s")&&(w=zn(F=U))}}if(!F){for(;_&&_.nodeType==8&&_.nextSibling;)_=_.nextSibling;F=_}(u=zn(F=t.__c.__z||(t.__c.__z=F)))?(t.__e=F,_=u):t.__e=_,_=_&&_.nextSibling}else i&&i.some(ht);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(J){J&&(J.__=t)}),R&&R.then||Kr(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),W.__e(R,t,o)}}else _=t.__e=r_(o.__e,t,o,r,s,i,l,c,p,e);return(u=W.diffed)&&u(t),_}function zn(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Kr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Kr))}function Zr(e,t,o){for(var r=0;r<o.length;)va(o[r++],o[r++],o[r++]);W.__c&&W.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){W.__e(i,s.__v)}})}function r_(e,t,o,r,s,i,l,_,c,p){var u,f,d,m,h,b,y,S,T=o.props||Dn,M=t.props,z=t.type;if(z=="svg"?s="http://www.w3.org/2000/svg":z=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(z?h.localName==z:h.nodeType==3)){e=h,i[u]=null;break}}if(!e){if(S=p.ownerDocument||document,!z)return S.createTextNode(M);e=S.createElementNS(s,z,M.is?M:p),_&&(W.__m&&W.__m(t,i),_=!1),i=null}if(z){if(p=z=="template"&&e.content||e,i=z=="textarea"&&M.defaultValue!=null?null:i&&Wr.call(p.childNodes),!_&&i)for(T={},u=0;u<e.attributes.length;u++)T[(h=e.attributes[u]).name]=h.value;for(u in T)h=T[u],u=="dangerouslySetInnerHTML"?d=h:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||In(e,u,null,h,s);for(u in M)h=M[u],u=="children"?m=h:u=="dangerouslySetInnerHTML"?f=h:u=="value"?b=h:u=="checked"?y=h:_&&typeof h!="function"||T[u]===h||In(e,u,h,T[u],s);f?(_||d&&(f.__html==d.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(d&&(e.textContent=""),(z=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&t_.test(z))&&(s="http://www.w3.org/1999/xhtml"),Vr(p,m,t,o,r,s,i,l,i?i[0]:o.__k&&gt(o,0),_,c),i&&i.some(ht)),_&&z!="textarea"||(u="value",z=="progress"&&b==null?e.removeAttribute(u):b==null||b===e[u]&&(z!="progress"||b)||In(e,u,b,T[u],s),u="checked",y!=null&&y!=e[u]&&In(e,u,y,T[u],s))}else T===M||_&&e.data==M||(e.data=M);return e}function va(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){W.__e(s,o)}}function ba(e,t,o){var r,s,i,l;if(W.unmount&&W.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||va(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(_){W.__e(_,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&ba(r[l],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=zn(r,i=[]))&&(r==e.__e&&i.some(ht),ht(s),ht(r)),ht(e.__e)),e.__e=e.__c=e.__=null}function s_(e,t,o){return this.constructor(e,o)}function Qr(e,t){var o,r,s,i;W.__&&W.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=On(k,{children:[e]}),s=[],i=[],ga(t,t.__k,r||Dn,Dn,t.namespaceURI,r?null:t.firstChild?Wr.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),Zr(s,t.__k,i),t.__k.props.children=null}W={__e:function(e,t,o,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(_){e=_}}throw Fn=0,e}},Ur=0,Xl=function(e){return e!=null&&e.constructor===Xt},Nn.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=yt({},this.state)),typeof e=="function"&&(e=e(yt({},o),this.props)),e&&(yt(o,e),this.__v&&(t&&this.__k.push(t),Dr(this)))},Nn.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Dr(this))},Nn.prototype.render=k,lt=[],Fn=0,Br=function(e,t){return e.__v.__b-t.__v.__b},Ln=Symbol(),jr=/(PointerCapture)$|Capture$/i,ya=0,ha={},e_=0;var rs,we,Jr,wa=Object.is,Un=0,ss=[],Bn=[],ce=W,Xr=ce.__r,es=ce.diffed,ts=ce.__c,ns=ce.unmount;function jn(e){var t=rs++;ce.__h&&ce.__h(we,t,Un||e),Un=0;var o=we.__H||(we.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function C(e){return Un=1,i_(cs,e)}function i_(e,t,o){var r,s=jn(2);return s.t=e,s.__c||(s.__=[o?o(t):cs(void 0,t),function(i){var l=(s.__N||s.__)[0],_=s.t(l,i);wa(l,_)||(s.__N=[_,s.__[1]],s.__c.setState({}))}],s.__c=we,we.__f||(we.__f=!0,we.shouldComponentUpdate=(r=we.shouldComponentUpdate,function(i,l,_){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(d){d.__N&&(p=!0,wa(d.__[0],d.__N[0])||(u=!0))}),r){var f=r.call(this,i,l,_);return p?f||u:f}return!p||u}))),s.__}function j(e,t){var o=jn(3);!ce.__s&&_s(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,we.__H.__h.push(o))}function me(e){return Un=5,He(function(){return{current:e}},[])}function He(e,t){var o=jn(7);return _s(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function is(){for(var e=jn(11),t=we.__v;!e.__;){var o=t.__c||t,r=o.__m||!t.__&&(o.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function ls(e){for(var t,o=[],r=function(){try{en(t)}catch(s){e?ce.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Bn.shift();)r();Bn=o}function l_(){var e;do for(ls(1);e=ss.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(en),t.__h.some(ka),t.__h=[]}catch(o){t.__h=[],ce.__e(o,e.__v)}}while(Bn.length)}ce.__k=ls,ce.__r=function(e){Xr&&Xr(e);var t=e.__c,o=t.__H;o&&(we==t?t.__h=[]:(o.__h.some(en),o.__h.some(ka)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),we=t,rs=0},ce.diffed=function(e){es&&es(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&as(ss.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),we=null},ce.__c=function(e,t){t.some(function(o){try{o.__h.some(en),o.__h=o.__h.filter(function(r){return!r.__||ka(r)})}catch(r){o.__h=[function(){throw r}]}}),ts&&ts(e,t)},ce.unmount=function(e){ns&&ns(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,as(Bn.push(s))}else en(s)}catch(i){t=i}}),r.__H=void 0,t&&ce.__e(t,r.__v))};var os=typeof requestAnimationFrame=="function";function __(e){var t=function(){clearTimeout(o),os&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=os&&requestAnimationFrame(t)}function as(e){e!=1&&Jr==ce.requestAnimationFrame||((Jr=ce.requestAnimationFrame)||__)(l_)}function en(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ka(e){e.__c=e.__()}function _s(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!wa(o,e[r])})}function cs(e,t){return typeof t=="function"?t(e):t}var c_=/\{[^{}]+\}/g,u_=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function d_(){return Math.random().toString(36).slice(2,11)}function ps(e){let{baseUrl:t="",Request:o=globalThis.Request,fetch:r=globalThis.fetch,querySerializer:s,bodySerializer:i,pathSerializer:l,headers:_,requestInitExt:c=void 0,...p}={...e};c=u_()?c:void 0,t=ms(t);let u=[];async function f(d,m){let{baseUrl:h,fetch:b=r,Request:y=o,headers:S,params:T={},parseAs:M="json",querySerializer:z,bodySerializer:E=i??p_,pathSerializer:q,body:B,middleware:F=[],...w}=m||{},$=t;h&&($=ms(h)??t);let U=typeof s=="function"?s:us(s);z&&(U=typeof z=="function"?z:us({...typeof s=="object"?s:{},...z}));let Q=q||l||m_,R=B===void 0?void 0:E(B,ds(_,S,T.header)),J=ds(R===void 0||R instanceof FormData?{}:{"Content-Type":"application/json"},_,S,T.header),le=[...u,...F],Mn={redirect:"follow",...p,...w,body:R,headers:J},An,Pn,it=new y(f_(d,{baseUrl:$,params:T,querySerializer:U,pathSerializer:Q}),Mn),re;for(let he in w)he in it||(it[he]=w[he]);if(le.length){An=d_(),Pn=Object.freeze({baseUrl:$,fetch:b,parseAs:M,querySerializer:U,bodySerializer:E,pathSerializer:Q});for(let he of le)if(he&&typeof he=="object"&&typeof he.onRequest=="function"){let se=await he.onRequest({request:it,schemaPath:d,params:T,options:Pn,id:An});if(se)if(se instanceof y)it=se;else if(se instanceof Response){re=se;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!re){try{re=await b(it,c)}catch(he){let se=he;if(le.length)for(let ft=le.length-1;ft>=0;ft--){let Rn=le[ft];if(Rn&&typeof Rn=="object"&&typeof Rn.onError=="function"){let Jt=await Rn.onError({request:it,error:se,schemaPath:d,params:T,options:Pn,id:An});if(Jt){if(Jt instanceof Response){se=void 0,re=Jt;break}if(Jt instanceof Error){se=Jt;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(se)throw se}if(le.length)for(let he=le.length-1;he>=0;he--){let se=le[he];if(se&&typeof se=="object"&&typeof se.onResponse=="function"){let ft=await se.onResponse({request:it,response:re,schemaPath:d,params:T,options:Pn,id:An});if(ft){if(!(ft instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");re=ft}}}}let Fr=re.headers.get("Content-Length");if(re.status===204||it.method==="HEAD"||Fr==="0"&&!re.headers.get("Transfer-Encoding")?.includes("chunked"))return re.ok?{data:void 0,response:re}:{error:void 0,response:re};if(re.ok)return{data:await(async()=>{if(M==="stream")return re.body;if(M==="json"&&!Fr){let se=await re.text();return se?JSON.parse(se):void 0}return await re[M]()})(),response:re};let pa=await re.text();try{pa=JSON.parse(pa)}catch{}return{error:pa,response:re}}return{request(d,m,h){return f(m,{...h,method:d.toUpperCase()})},GET(d,m){return f(d,{...m,method:"GET"})},PUT(d,m){return f(d,{...m,method:"PUT"})},POST(d,m){return f(d,{...m,method:"POST"})},DELETE(d,m){return f(d,{...m,method:"DELETE"})},OPTIONS(d,m){return f(d,{...m,method:"OPTIONS"})},HEAD(d,m){return f(d,{...m,method:"HEAD"})},PATCH(d,m){return f(d,{...m,method:"PATCH"})},TRACE(d,m){return f(d,{...m,method:"TRACE"})},use(...d){for(let m of d)if(m){if(typeof m!="object"||!("onRequest"in m||"onResponse"in m||"onError"in m))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");u.push(m)}},eject(...d){for(let m of d){let h=u.indexOf(m);h!==-1&&u.splice(h,1)}}}}function Gn(e,t,o){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${o?.allowReserved===!0?t:encodeURIComponent(t)}`}function fs(e,t,o){if(!t||typeof t!="object")return"";let r=[],s={simple:",",label:".",matrix:";"}[o.style]||"&";if(o.style!=="deepObject"&&o.explode===!1){for(let _ in t)r.push(_,o.allowReserved===!0?t[_]:encodeURIComponent(t[_]));let l=r.join(",");switch(o.style){case"form":return`${e}=${l}`;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return l}}for(let l in t){let _=o.style==="deepObject"?`${e}[${l}]`:l;r.push(Gn(_,t[l],o))}let i=r.join(s);return o.style==="label"||o.style==="matrix"?`${s}${i}`:i}function hs(e,t,o){if(!Array.isArray(t))return"";if(o.explode===!1){let i={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[o.style]||",",l=(o.allowReserved===!0?t:t.map(_=>encodeURIComponent(_))).join(i);switch(o.style){case"simple":return l;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return`${e}=${l}`}}let r={simple:",",label:".",matrix:";"}[o.style]||"&",s=[];for(let i of t)o.style==="simple"||o.style==="label"?s.push(o.allowReserved===!0?i:encodeURIComponent(i)):s.push(Gn(e,i,o));return o.style==="label"||o.style==="matrix"?`${r}${s.join(r)}`:s.join(r)}function us(e){return function(o){let r=[];if(o&&typeof o=="object")for(let s in o){let i=o[s];if(i!=null){if(Array.isArray(i)){if(i.length===0)continue;r.push(hs(s,i,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof i=="object"){r.push(fs(s,i,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}r.push(Gn(s,i,e))}}return r.join("&")}}function m_(e,t){let o=e;for(let r of e.match(c_)??[]){let s=r.substring(1,r.length-1),i=!1,l="simple";if(s.endsWith("*")&&(i=!0,s=s.substring(0,s.length-1)),s.startsWith(".")?(l="label",s=s.substring(1)):s.startsWith(";")&&(l="matrix",s=s.substring(1)),!t||t[s]===void 0||t[s]===null)continue;let _=t[s];if(Array.isArray(_)){o=o.replace(r,hs(s,_,{style:l,explode:i}));continue}if(typeof _=="object"){o=o.replace(r,fs(s,_,{style:l,explode:i}));continue}if(l==="matrix"){o=o.replace(r,`;${Gn(s,_)}`);continue}o=o.replace(r,l==="label"?`.${encodeURIComponent(_)}`:encodeURIComponent(_))}return o}function p_(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function f_(e,t){let o=`${t.baseUrl}${e}`;t.params?.path&&(o=t.pathSerializer(o,t.params.path));let r=t.querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(o+=`?${r}`),o}function ds(...e){let t=new Headers;for(let o of e){if(!o||typeof o!="object")continue;let r=o instanceof Headers?o.entries():Object.entries(o);for(let[s,i]of r)if(i===null)t.delete(s);else if(Array.isArray(i))for(let l of i)t.append(s,l);else i!==void 0&&t.set(s,i)}return t}function ms(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var h_=["stale_decision","not_your_turn","table_not_playing","not_seated"],Rt=class extends Error{constructor(o,r,s){super(r,s);this.code=o;this.detail=r}code;detail;name="MazzoError"},Ve=class extends Rt{constructor(o){super(o.code,o.detail);this.problem=o;this.status=o.status}problem;name="Refused";status},It=class extends Ve{name="MovedOn"},ae=class extends Rt{name="NoAnswer";key;retryAfterMs=0};function Wn(e){let t=e;return t?.code?new(h_.includes(t.code)?It:Ve)(t):Ta()}var Ta=e=>new Rt("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function ys(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var gs=ys();var Sa=[429,502,503,504],y_=2e3,$a=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function Lt(e,t){return new Promise(o=>{let r=()=>{clearTimeout(s),t?.removeEventListener("abort",r),o()},s=setTimeout(r,t?.aborted?0:e);t?.addEventListener("abort",r)})}async function vs(e,{patienceMs:t=12e4,timeoutMs:o=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",$a());let r=performance.now()+t,s=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let i=1;;i++){let l,_=await g_(e,o+s).catch(p=>{l=p});if(_&&!Sa.includes(_.status))return _;e.signal.throwIfAborted();let c=1e3*Number(_?.headers.get("Retry-After"))||Math.min(250*i,y_);if(performance.now()+c>r){let p=await _?.json().catch(()=>null),u=new ae(p?.code??"no_answer",p?.detail??"The server does not answer.",{cause:l});throw Object.assign(u,{key:e.headers.get("Idempotency-Key")??void 0,retryAfterMs:c})}await Lt(c,e.signal)}}async function g_(e,t){let o=new AbortController,r=setTimeout(()=>o.abort(),t);try{let s=await fetch(e.clone(),{signal:AbortSignal.any([o.signal,e.signal])});return s.headers.get("Content-Type")!=="text/event-stream"&&await s.clone().arrayBuffer(),s}finally{clearTimeout(r)}}var v_=8e3,b_=1e4,w_=6e4,ze=class extends Error{};function Vn(e){if(!(e instanceof ze))throw e}var tn=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(o=>{this.wake=o,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},bs=e=>`${e.table} ${e.player??""}`,nn=class{constructor(t,o){this.hello=o;try{this.connection=new gs(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new ze}this.pinger=setInterval(()=>this.ping(),b_),this.connection.onopen=()=>{for(let r of this.unsent??[])this.connection.send(r);this.unsent=null},this.connection.onmessage=({data:r})=>this.hear(JSON.parse(r)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...o}).catch(r=>{throw this.close(),r})}hello;lost=!1;ready;connection;notices=new tn;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,o=new tn){if(this.lost)throw new ze;let[r,s]=[++this.lastId,setTimeout(()=>this.close(),v_)];this.inboxes.set(r,o),this.send({...t,id:r});let i=await o.take();for(;i&&!("status"in i);)i=await o.take();if(clearTimeout(s),this.inboxes.delete(r),!i||Sa.includes(i.status))throw new ze;if(i.status>=400)throw Wn(i.body);return i.body}async*follow(t,o){let[r,s]=[bs(t),new tn];if(this.inboxes.has(r))throw new ze;this.inboxes.set(r,s);try{await this.ask(t,s);let i=[];for(let l=await s.take(o);l&&"type"in l&&l.type==="update";)i.push(...l.body.events),(!s.waiting.length||l.body.table?.status==="finished")&&(yield{...l.body,events:i.splice(0)}),l=await s.take(o)}finally{this.inboxes.delete(r),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(bs(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},Hn=class{constructor(t,o){this.url=t;this.lang=o}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,o){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!o||this.msToNextAttempt)throw new ze;this.socket=new nn(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,w_)))}let r=this.socket;return await r.ready,r}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var Ea=25,ws=250,vt=class e{constructor(t,o,r={}){this.token=o;this.options=r;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=ps({baseUrl:this.url,fetch:s=>this.send(s)}),this.socket=new Hn(this.url,r.lang)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;actingAs(t){let o=new e(this.url,this.token,this.options);return[o.player,o.socket]=[t,this.socket],o}send(t,o={}){let r=this.currentToken();return r&&!t.headers.has("Authorization")&&t.headers.set("Authorization",`Bearer ${r}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player),vs(t,{...this.options,...o})}async*items(t){for(let o;o!==null;){let r=await t(o);yield*r.items,o=r.next}}async*follow(t,o={}){let r=!0;for await(let s of this.updates(t,o)){if(o.onConnection?.(!0),(r||s.events.length)&&(yield s),s.table?.status==="finished")return;r=!1}}async makeMove(t,o,{key:r=$a()}={}){let s=t.decision??0;try{return(await(await this.socket.acquire(this.currentToken(),!1)).ask({type:"move",table:t.id,move:o,decision:s,key:r,player:this.player})).version}catch(l){Vn(l)}finally{this.socket.release()}let i={path:{table:t.id},query:{decision:s},header:{"Idempotency-Key":r}};return(await this.post("/v1/tables/{table}/moves",{params:i,body:o})).table.version}async play(t,o,{onEvents:r,signal:s}={}){for(;;){s?.throwIfAborted();let i=null;try{for await(let{events:l,table:_}of this.follow(t,{text:!!r,views:"turn",signal:s})){if(r?.(l),_?.status==="finished")return _;if(!_?.legal_moves.length||_.decision===i)continue;i=_.decision;let c=await o(_);c&&await this.insist(_,c,s)}}catch(l){if(!(l instanceof Ve&&l.code==="unknown_version"))throw l}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(o){Vn(o),yield*this.streamedNotices(t)}await Lt(1e3,t)}}async*feed({cursor:t,wait:o=Ea,signal:r}={}){for(;!r?.aborted;){let s={query:{cursor:t,wait:o,limit:500}},i=await Yn(this.get("/v1/feed",{params:s,signal:r}),r);i&&(o&&!i.items.length&&await Lt(ws,r),t=i.next,yield i)}}currentToken(){return typeof this.token=="function"?this.token():this.token}call(t){return(async(o,r)=>{let{data:s,error:i,response:l}=await this.raw.request(t,o,r).catch(_=>{throw _ instanceof SyntaxError?Ta(_):_});if(!l.ok)throw Wn(i);return s})}async insist(t,o,r){try{for(;!r?.aborted&&await Yn(this.makeMove(t,o),r)===void 0;);}catch(s){if(!(s instanceof It))throw s}}async*updates(t,o){let{invite:r,text:s,views:i,signal:l}=o,[_,c]=[o.after??0,0];for(;!l?.aborted;){try{let h=await this.socket.acquire(this.currentToken(),!0),b={type:"follow",table:t,after:_,invite:r,text:s,views:i,player:this.player};for await(let y of h.follow(b,l))[_,c]=[y.events.at(-1)?.version??_,0],yield y}catch(h){Vn(h)}finally{this.socket.release()}c=Math.min(c,Math.ceil(this.socket.msToNextAttempt/1e3)||c);let p={path:{table:t},query:{after:_,wait:c,text:s},header:r?{Invite:r}:{}},u=h=>this.send(h,{patienceMs:0}),f=()=>{this.socket.tryAgainAtOnce(),o.onConnection?.(!1)},d=await Yn(this.get("/v1/tables/{table}/events",{params:p,signal:l,fetch:u}),l,f);if(c&&d&&!d.events.length&&await Lt(ws,l),[_,c]=d?[d.table.version,Ea]:[_,0],!d)continue;yield i!=="turn"||d.table.decision||d.table.status==="finished"?d:{...d,table:null}}}async*noticesOnASocket(t){let o=new nn(this.url,{token:this.currentToken(),player:this.player});try{if(!(await o.ready).player)throw new ze;for(let r=await o.nextNotice(t);r;r=await o.nextNotice(t))yield r}finally{o.close()}}async*streamedNotices(t){let r=(await Yn(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let s="";r;){let i=setTimeout(()=>r.cancel().catch(()=>{}),1e3*Ea),l=await r.read().catch(()=>null);if(clearTimeout(i),!l||l.done)return;let _=(s+l.value).split(`

`);s=_.pop()??"";for(let[,c,p]of _.map(u=>u.match(/^event: (.*)\ndata: (.*)/s)??[]))p&&(yield{type:c,...JSON.parse(p)})}}finally{r?.cancel().catch(()=>{})}}};async function Yn(e,t,o){try{return await e}catch(r){if(t?.aborted)return;if(!(r instanceof ae))throw r;o?.(),await Lt(Math.max(1e3,r.retryAfterMs),t)}}var Fe=class{constructor(t){this.value=t}valueOf(){return this.value}},Y=class extends Fe{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},pe=class extends Fe{constructor(t,o={}){super(t),this.opts=o}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return this.value.toString(10)}},De=class e extends Fe{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof Fe)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let o=globalThis.Temporal;if(t instanceof o.Instant||t instanceof o.PlainDateTime||t instanceof o.PlainDate||t instanceof o.PlainMonthDay||t instanceof o.PlainTime||t instanceof o.PlainYearMonth)return!0}return!1}constructor(t,o={}){t instanceof e?(o={...t.opts,...o},t=t.value):t instanceof Fe&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&o.calendar===void 0&&(o={...o,calendar:t.calendarId}),super(t),this.opts=o}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var ks=100,k_="\u2068",T_="\u2069";function S_(e,t,o){if(o===t||o instanceof pe&&t instanceof pe&&o.value===t.value)return!0;if(t instanceof pe&&typeof o=="string"){let r=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(o===r)return!0}return!1}function Ts(e,t,o){return t[o]?Ot(e,t[o].value):(e.reportError(new RangeError("No default")),new Y)}function xa(e,t){let o=[],r=Object.create(null);for(let s of t)s.type==="narg"?r[s.name]=on(e,s.value):o.push(on(e,s));return{positional:o,named:r}}function on(e,t){switch(t.type){case"str":return t.value;case"num":return new pe(t.value,{minimumFractionDigits:t.precision});case"var":return $_(e,t);case"mesg":return E_(e,t);case"term":return x_(e,t);case"func":return C_(e,t);case"select":return M_(e,t);default:return new Y}}function $_(e,{name:t}){let o;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))o=e.params[t];else return new Y(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))o=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new Y(`$${t}`);if(o instanceof Fe)return o;switch(typeof o){case"string":return o;case"number":return new pe(o);case"object":if(De.supportsValue(o))return new De(o);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof o}`)),new Y(`$${t}`)}}function E_(e,{name:t,attr:o}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new Y(t);if(o){let s=r.attributes[o];return s?Ot(e,s):(e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${t}.${o}`))}return r.value?Ot(e,r.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new Y(t))}function x_(e,{name:t,attr:o,args:r}){let s=`-${t}`,i=e.bundle._terms.get(s);if(!i)return e.reportError(new ReferenceError(`Unknown term: ${s}`)),new Y(s);if(o){let _=i.attributes[o];if(_){e.params=xa(e,r).named;let c=Ot(e,_);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${s}.${o}`)}e.params=xa(e,r).named;let l=Ot(e,i.value);return e.params=null,l}function C_(e,{name:t,args:o}){let r=e.bundle._functions[t];if(!r)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new Y(`${t}()`);if(typeof r!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new Y(`${t}()`);try{let s=xa(e,o);return r(s.positional,s.named)}catch(s){return e.reportError(s),new Y(`${t}()`)}}function M_(e,{selector:t,variants:o,star:r}){let s=on(e,t);if(s instanceof Y)return Ts(e,o,r);for(let i of o){let l=on(e,i.key);if(S_(e,s,l))return Ot(e,i.value)}return Ts(e,o,r)}function Ca(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new Y;e.dirty.add(t);let o=[],r=e.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){o.push(e.bundle._transform(s));continue}if(e.placeables++,e.placeables>ks)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ks}`);r&&o.push(k_),o.push(on(e,s).toString(e)),r&&o.push(T_)}return e.dirty.delete(t),o.join("")}function Ot(e,t){return typeof t=="string"?e.bundle._transform(t):Ca(e,t)}var Kn=class{constructor(t,o,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=o,this.args=r}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,o){let r=this.bundle._intls.get(t);r||(r={},this.bundle._intls.set(t,r));let s=JSON.stringify(o);return r[s]||(r[s]=new t(this.bundle.locales,o)),r[s]}};function Ma(e,t){let o=Object.create(null);for(let[r,s]of Object.entries(e))t.includes(r)&&(o[r]=s.valueOf());return o}var Ss=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function $s(e,t){let o=e[0];if(o instanceof Y)return new Y(`NUMBER(${o.valueOf()})`);if(o instanceof pe)return new pe(o.valueOf(),{...o.opts,...Ma(t,Ss)});if(o instanceof De)return new pe(o.toNumber(),{...Ma(t,Ss)});throw new TypeError("Invalid argument to NUMBER")}var A_=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Es(e,t){let o=e[0];if(o instanceof Y)return new Y(`DATETIME(${o.valueOf()})`);if(o instanceof De||o instanceof pe)return new De(o,Ma(t,A_));throw new TypeError("Invalid argument to DATETIME")}var xs=new Map;function Cs(e){let t=Array.isArray(e)?e.join(" "):e,o=xs.get(t);return o===void 0&&(o=new Map,xs.set(t,o)),o}var an=class{constructor(t,{functions:o,useIsolating:r=!0,transform:s=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:$s,DATETIME:Es,...o},this._useIsolating=r,this._transform=s,this._intls=Cs(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:o=!1}={}){let r=[];for(let s=0;s<t.body.length;s++){let i=t.body[s];if(i.id.startsWith("-")){if(o===!1&&this._terms.has(i.id)){r.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(o===!1&&this._messages.has(i.id)){r.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return r}formatPattern(t,o=null,r=null){if(typeof t=="string")return this._transform(t);let s=new Kn(this,r,o);try{return Ca(s,t).toString(s)}catch(i){if(s.errors&&i instanceof Error)return s.errors.push(i),new Y().toString(s);throw i}}};var Aa=/^(-?[a-zA-Z][\w-]*) *= */gm,Ms=/\.([a-zA-Z][\w-]*) *= */y,P_=/\*?\[/y,Pa=/(-?[0-9]+(?:\.([0-9]+))?)/y,R_=/([a-zA-Z][\w-]*)/y,As=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,I_=/^[A-Z][A-Z0-9_-]*$/,Zn=/([^{}\n\r]+)/y,L_=/([^\\"\n\r]*)/y,Ps=/\\([\\"])/y,Rs=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,O_=/^\n+/,Is=/ +$/,N_=/ *\r?\n/g,z_=/( *)$/,F_=/{\s*/y,Ls=/\s*}/y,D_=/\[\s*/y,q_=/\s*] */y,U_=/\s*\(\s*/y,B_=/\s*->\s*/y,j_=/\s*:\s*/y,G_=/\s*,?\s*/y,W_=/\s+/y,rn=class{constructor(t){this.body=[],Aa.lastIndex=0;let o=0;for(;;){let w=Aa.exec(t);if(w===null)break;o=Aa.lastIndex;try{this.body.push(c(w[1]))}catch($){if($ instanceof SyntaxError)continue;throw $}}function r(w){return w.lastIndex=o,w.test(t)}function s(w,$){if(t[o]===w)return o++,!0;if($)throw new $(`Expected ${w}`);return!1}function i(w,$){if(r(w))return o=w.lastIndex,!0;if($)throw new $(`Expected ${w.toString()}`);return!1}function l(w){w.lastIndex=o;let $=w.exec(t);if($===null)throw new SyntaxError(`Expected ${w.toString()}`);return o=w.lastIndex,$}function _(w){return l(w)[1]}function c(w){let $=u(),U=p();if($===null&&Object.keys(U).length===0)throw new SyntaxError("Expected message value or attributes");return{id:w,value:$,attributes:U}}function p(){let w=Object.create(null);for(;r(Ms);){let $=_(Ms),U=u();if(U===null)throw new SyntaxError("Expected attribute value");w[$]=U}return w}function u(){let w;if(r(Zn)&&(w=_(Zn)),t[o]==="{"||t[o]==="}")return f(w?[w]:[],1/0);let $=q();return $?w?f([w,$],$.length):($.value=B($.value,O_),f([$],$.length)):w?B(w,Is):null}function f(w=[],$){for(;;){if(r(Zn)){w.push(_(Zn));continue}if(t[o]==="{"){w.push(d());continue}if(t[o]==="}")throw new SyntaxError("Unbalanced closing brace");let J=q();if(J){w.push(J),$=Math.min($,J.length);continue}break}let U=w.length-1,Q=w[U];typeof Q=="string"&&(w[U]=B(Q,Is));let R=[];for(let J of w)J instanceof Qn&&(J=J.value.slice(0,J.value.length-$)),J&&R.push(J);return R}function d(){i(F_,SyntaxError);let w=m();if(i(Ls))return w;if(i(B_)){let $=y();return i(Ls,SyntaxError),{type:"select",selector:w,...$}}throw new SyntaxError("Unclosed placeable")}function m(){if(t[o]==="{")return d();if(r(As)){let[,w,$,U=null]=l(As);if(w==="$")return{type:"var",name:$};if(i(U_)){let Q=h();if(w==="-")return{type:"term",name:$,attr:U,args:Q};if(I_.test($))return{type:"func",name:$,args:Q};throw new SyntaxError("Function names must be all upper-case")}return w==="-"?{type:"term",name:$,attr:U,args:[]}:{type:"mesg",name:$,attr:U}}return T()}function h(){let w=[];for(;;){switch(t[o]){case")":return o++,w;case void 0:throw new SyntaxError("Unclosed argument list")}w.push(b()),i(G_)}}function b(){let w=m();return w.type!=="mesg"?w:i(j_)?{type:"narg",name:w.name,value:T()}:w}function y(){let w=[],$=0,U;for(;r(P_);){s("*")&&(U=$);let Q=S(),R=u();if(R===null)throw new SyntaxError("Expected variant value");w[$++]={key:Q,value:R}}if($===0)return null;if(U===void 0)throw new SyntaxError("Expected default variant");return{variants:w,star:U}}function S(){i(D_,SyntaxError);let w;return r(Pa)?w=M():w={type:"str",value:_(R_)},i(q_,SyntaxError),w}function T(){if(r(Pa))return M();if(t[o]==='"')return z();throw new SyntaxError("Invalid expression")}function M(){let[,w,$=""]=l(Pa),U=$.length;return{type:"num",value:parseFloat(w),precision:U}}function z(){s('"',SyntaxError);let w="";for(;;){if(w+=_(L_),t[o]==="\\"){w+=E();continue}if(s('"'))return{type:"str",value:w};throw new SyntaxError("Unclosed string literal")}}function E(){if(r(Ps))return _(Ps);if(r(Rs)){let[,w,$]=l(Rs),U=parseInt(w||$,16);return U<=55295||57344<=U?String.fromCodePoint(U):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function q(){let w=o;switch(i(W_),t[o]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return F(t.slice(w,o))}return t[o-1]===" "?F(t.slice(w,o)):!1}function B(w,$){return w.replace($,"")}function F(w){let $=w.replace(N_,`
`),U=z_.exec(w)[1].length;return new Qn($,U)}}},Qn=class{constructor(t,o){this.value=t,this.length=o}};var Jn={en:`## Every page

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
refused_forfeit_pending = You are at a table with a forfeit. Wait for it to finish.
refused_removed_from_the_table = The table's creator has opened your seat. You can sit again only if they keep one for you.
refused_no_pause_with_an_absent_player = The table cannot be paused while a player is absent.
refused_seats_are_fixed = The game has started, so the seats can no longer be changed.
refused_may_only_open_kept_seats = A rematch keeps its seats for two minutes. Try again then.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = This table has a forfeit. Read its terms, and sit down again.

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
forfeit_for_leaving_to_each = Forfeit, paid to each player who stays
no_forfeit = None
stakes_a_deal =
    { $count } { $count ->
        [one] stake
       *[other] stakes
    } a deal
allow_substitutes = Allow substitutes
house_rules_heading = House rules
each_pays_for_contract = { $contract }: each opponent pays
allow_signals = Allow signals
a_seat_is_open = A seat is open
paused = Paused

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
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more.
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
waiting_for_a_substitute_until = Absent: { $names }. If nobody comes within { $time }, the table finishes.
you_owe_nothing = You owe nothing for the deals that others have played.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Asked for by { $others }.{ " " }
    }The clock stops once everybody has asked. Anybody can start it again, and so does a move.
pause_the_table = Pause the table?
ask_for_a_pause = Ask for a pause
stop_asking_for_a_pause = Stop asking for a pause
about_being_paused = No clock runs, for up to seven days in all. A move ends the pause.
resume = Resume
waiting_for_a_substitute = Waiting for a substitute\u2026
ready_warning_with_substitutes = Whoever is not ready in time loses their seat.
tag_for_a_pause = Pause?
rules_of_the_signals =
    { $signals ->
        [no] At this table there are no signals.
       *[yes] The leader may add a true signal:
    }
this_table = This table
about_opening_a_seat =
    { $name } is told, and { $taken ->
        [yes] cannot sit down again unless you keep them a seat
       *[no] anybody who may sit here can take it
    }.
open_this_seat = Open this seat?
open_it = Open it
open_the_seat = Open the seat
keep_it_for = Keep it for\u2026
you_can_open_a_kept = You can open a kept seat in { $time }.
seat_was_opened = Your seat at this private table has been opened, so you can no longer see it.
seats = Seats
house_rules =
    Each opponent pays { $solo } for solo, { $solissimo } for solissimo and { $arcisolissimo } for arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }There are no signals.
    }
about_the_forfeit = There is a forfeit. If you leave, miss a Ready or run out of time three times in a row, you cannot win, and you pay each player who stays { $amount } for each deal that nobody plays.
about_substitutes = If a player goes, a substitute can take their seat between deals.
leaving_with_substitutes = Your seat is opened to a substitute. Once cards are dealt, leaving does not save you from a loss.
forfeit_unless_replaced = If the table ends early, even after somebody replaces you, you pay a forfeit of up to { $amount }.
you_pay_a_forfeit_of_amount = You pay a forfeit of { $amount }.
last_call = Press Ready now, or you lose your seat.
with_house_rules = with house rules
why_to_stay = Stay until then: the forfeit goes to those who stay. If somebody sits down, you must say that you are ready, or you count as leaving.
sit_down_again = Sit down again, or you may owe the forfeit.
you_pay_a_forfeit = You pay a forfeit of up to { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Unless you come back, you
       *[no] You
    } cannot win this table.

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
a_tables_forfeit = A table's forfeit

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
forfeit = Forfeit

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
refused_forfeit_pending = Sei a un tavolo con una penale. Aspetta che finisca.
refused_removed_from_the_table = Chi ha creato il tavolo ha liberato il tuo posto. Puoi risederti solo se te ne riserva uno.
refused_no_pause_with_an_absent_player = Il tavolo non si pu\xF2 mettere in pausa finch\xE9 manca qualcuno.
refused_seats_are_fixed = La partita \xE8 iniziata, quindi i posti non si possono pi\xF9 cambiare.
refused_may_only_open_kept_seats = Una rivincita tiene i posti riservati per due minuti. Riprova dopo.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = Questo tavolo ha una penale. Leggi le condizioni e risiediti.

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
forfeit_for_leaving_to_each = Penale da pagare a chi resta
no_forfeit = Nessuna
stakes_a_deal =
    { $count } { $count ->
        [one] posta
       *[other] poste
    } a smazzata
allow_substitutes = Ammetti le sostituzioni
house_rules_heading = Regole della casa
each_pays_for_contract = { $contract }: ogni avversario paga
allow_signals = Ammetti i segnali (busso, volo, liscio)
a_seat_is_open = C\u2019\xE8 un posto libero
paused = In pausa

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
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo chi \xE8 in coppia vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese \xE8 cappotto, e paga di pi\xF9.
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
waiting_for_a_substitute_until = Manca: { $names }. Se non arriva nessuno entro { $time }, il tavolo si chiude.
you_owe_nothing = Non devi nulla per le smazzate giocate da altri.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Richiesta da { $others }.{ " " }
    }L\u2019orologio si ferma quando tutti l\u2019hanno chiesta. Chiunque pu\xF2 farlo ripartire, e riparte anche con una mossa.
pause_the_table = Mettere in pausa il tavolo?
ask_for_a_pause = Chiedi una pausa
stop_asking_for_a_pause = Ritira la richiesta di pausa
about_being_paused = L\u2019orologio \xE8 fermo, per sette giorni al massimo in tutto. Una mossa chiude la pausa.
resume = Riprendi
waiting_for_a_substitute = In attesa di una sostituzione\u2026
ready_warning_with_substitutes = Chi non risponde in tempo perde il posto.
tag_for_a_pause = Pausa?
rules_of_the_signals =
    { $signals ->
        [no] A questo tavolo non ci sono segnali.
       *[yes] Chi \xE8 di mano pu\xF2 aggiungere un segnale, purch\xE9 sia vero:
    }
this_table = Questo tavolo
about_opening_a_seat =
    { $name } riceve un avviso, e { $taken ->
        [yes] non pu\xF2 risedersi se non ha un posto riservato
       *[no] il posto va a chiunque possa sedersi qui
    }.
open_this_seat = Liberare questo posto?
open_it = Liberalo
open_the_seat = Libera il posto
keep_it_for = Riservalo a\u2026
you_can_open_a_kept = Potrai liberare un posto riservato tra { $time }.
seat_was_opened = Il tuo posto a questo tavolo privato \xE8 stato liberato, quindi non puoi pi\xF9 vederlo.
seats = Posti
house_rules =
    Ogni avversario paga { $solo } per il solo, { $solissimo } per il solissimo e { $arcisolissimo } per l\u2019arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }Non ci sono segnali.
    }
about_the_forfeit = C\u2019\xE8 una penale. Se lasci il tavolo, non rispondi \xABCi sono\xBB o fai scadere il tempo tre volte di fila, non puoi vincere, e paghi a ogni persona che resta { $amount } per ogni smazzata che nessuno gioca.
about_substitutes = Se qualcuno se ne va, un\u2019altra persona pu\xF2 prendere il suo posto tra una smazzata e l\u2019altra.
leaving_with_substitutes = Il tuo posto si libera per una sostituzione. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
forfeit_unless_replaced = Se il tavolo si chiude in anticipo, anche dopo una sostituzione, paghi una penale fino a { $amount }.
you_pay_a_forfeit_of_amount = Paghi una penale di { $amount }.
last_call = Premi subito \xABCi sono\xBB, o perdi il posto.
with_house_rules = con regole della casa
why_to_stay = Resta fino ad allora: la penale va a chi resta. Se qualcuno si siede devi rispondere \xABCi sono\xBB, altrimenti risulti assente anche tu.
sit_down_again = Risiediti, o potresti dover pagare la penale.
you_pay_a_forfeit = Paghi una penale fino a { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Se non torni, non
       *[no] Non
    } puoi vincere questo tavolo.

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
a_tables_forfeit = Penale di un tavolo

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
forfeit = Penale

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
`};function Ce(e){let t=new Set;return{get:()=>e,set(o){e=o;for(let r of t)r(o)},use(){let[,o]=C(e);return j(()=>(t.add(o),o(e),()=>{t.delete(o)}),[]),e}}}var Ns=[];function ne(e,t,{personal:o=!0,storage:r="localStorage"}={}){let s=Ce(t),i=null;function l(){return Os(()=>{let c=window[r].getItem(e);c!==i&&(i=c,s.set(JSON.parse(c??"null")??t))}),s.get()}function _(c){Os(()=>{c===t?window[r].removeItem(e):window[r].setItem(e,JSON.stringify(c)),i=window[r].getItem(e)}),s.set(c)}for(let c of["storage","pageshow"])addEventListener(c,l);return o&&Ns.push(()=>_(t)),l(),{get:l,set:_,use:s.use}}function Nt(){for(let e of Ns)e()}function Os(e){try{e()}catch{}}var Ra=ne("mazzo.language","",{personal:!1}),Fs=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(Jn,t)),ke=[Ra.get(),...navigator.languages].map(Fs).find(Boolean)??"en",bt=Ra.get()&&Fs(navigator.language)!==ke?ke:navigator.language;function Ds(e){let t=new an(e,{useIsolating:!1});return t.addResource(new rn(Jn[e]??"")),t}var zs=Ds(ke),qs=()=>Object.keys(Jn).map(e=>[e,String(Ds(e).getMessage("language_name")?.value)]);function Us(e){Ra.set(e),location.reload()}function H_(e){return typeof e=="number"?new pe(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function Xn(e,t={}){let o=zs.getMessage(e)?.value,r=Object.entries(t).map(([s,i])=>[s,H_(i)]);return o?zs.formatPattern(o,Object.fromEntries(r)):void 0}var a=(e,...[t])=>Xn(e,t)??e;function X(e,t){let o=Object.fromEntries(Object.keys(t).map(r=>[r,`\0${r}\0`]));return(Xn(e,o)??e).split("\0").map((r,s)=>s%2?t[r]:r)}var _t=e=>new Intl.ListFormat(ke).format(e);var Bs=3600*1e3,sn=ne("mazzo.unanswered",{}),Ia=new Set,La=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function Ye(e){let t=Object.fromEntries(Object.entries(sn.get()).filter(([,{at:r}])=>Date.now()<r+Bs)),o=t[e]?.value??La(crypto.getRandomValues(new Uint8Array(16)));return sn.set({...t,[e]:{value:o,at:Date.now()}}),Ia.add(e),o}var js=e=>Object.entries(sn.get()).some(([t,{at:o}])=>t.includes(e)&&Date.now()<o+Bs);function Oa(e){let t=Object.entries(sn.get()),o=t.filter(([r])=>!(e&&Ia.has(r)));o.length<t.length&&sn.set(Object.fromEntries(o)),Ia.clear()}var V_=/^\(erased\)/,Y_=/^bot-(\w+)-(\d+)$/,Gs=e=>e.replace(V_,a("erased_name"));function ln(e){if(!e||typeof e!="object")return e;let t=e,[,o,r]=String(t.player).match(Y_)??[];if(t.display_name){let i=o&&a("house_bot",{kind:o,number:r});t.display_name=i?t.display_name.replace(t.name??"",i):Gs(t.display_name)}let s=t.display_names??{};for(let[i,l]of Object.entries(s))s[i]=Gs(l);for(let[i,l]of Object.entries(e))i!=="events"&&ln(l);return e}var Ke=class extends Error{constructor(o){let r=Object.keys(o.errors??{})[0]?.split(".")[0],s=[o.reason,`field_${r}`,o.code].map(i=>Xn(`refused_${i}`));super(s.find(Boolean)??o.detail);this.problem=o}problem};function eo(e){throw e instanceof Ve?new Ke(e.problem):e}function Na(e,t){let o=t?.code==="rate_limited"?a("there_were_too_many_requests"):a("the_server_did_not_answer_sentence"),r=a("that_may_or_may_not"),s=e.method==="GET"?a("try_again_in_a_moment"):r,i=new ae(t?.code??"no_answer",`${o} ${s}`);return Object.assign(i,{retryAfterMs:t?.retryAfterMs??0})}var K=(e,...t)=>e instanceof Ke&&t.includes(e.problem.code),oe=(...e)=>t=>{if(!K(t,...e))throw t};var x=ne("mazzo.me",null);var K_=8e3,Z_=18e4,Q_=2e4,to=e=>new Promise(t=>setTimeout(t,e));async function J_(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((o,r)=>(o*257+r)%0xfffffffffef,t.length))}var za=class extends vt{async send(t,o){let r=x.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",Ye(`${t.url} ${await J_(t)}`));let s=await super.send(t,o).catch(i=>{throw i instanceof ae?Na(t,i):i});if(r&&x.get()?.id!==r.id)throw new Error(a("you_have_signed_out"));if(s.status>=500)throw Na(t);return s}},ct=new za(".",()=>x.get()?.token,{patienceMs:Q_,timeoutMs:K_,lang:ke}),g=ct.raw,Ze=e=>ct.send(e,{timeoutMs:Z_});async function v(e){let{data:t,error:o,response:r}=await e;if(r.ok)return ln(t);let s=o;throw s?.code?new Ke(s):new Error(a("the_server_could_not_do_that"))}var Me=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function Te(e,t){let o=await Ze(new Request(e,{headers:t?{Invite:t}:{}}));if(!o.ok)throw new Ke(await o.json());let r=document.createElement("a");return r.href=URL.createObjectURL(await o.blob()),r.download=o.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`,r.click(),setTimeout(()=>URL.revokeObjectURL(r.href),6e4),a("downloaded")}async function _n(e,t=1/0){let{items:o,next:r}=await e();for(;r&&t>1;t--){let s=await e(r);[o,r]=[[...o,...s.items],s.next]}return{items:o,next:r}}var Qe=async e=>(await _n(e)).items;var X_=Symbol.for("pv"),ec=0;function n(e,t,o,r,s,i){t||(t={});var l,_,c=t;if("ref"in c&&typeof e!="function")for(_ in c={},t)_=="ref"?l=t[_]:c[_]=t[_];var p={type:e,props:c,key:o,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:X_,__v:--ec,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),W.vnode&&W.vnode(p),p}var H=({error:e})=>e?n("p",{class:"trouble",role:"alert",children:e.message}):null,ie=({error:e})=>e?n("section",{class:"panel narrow",children:[n(D,{children:a("that_did_not_work")}),n(H,{error:e}),n("a",{href:"#/",children:a("back_to_the_lobby")})]}):n("p",{role:"status",children:a("loading")});function D({children:e,tab:t}){return j(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),n("h1",{children:e})}var P=({label:e,children:t})=>n("label",{class:"field",children:[n("span",{children:e}),t]});function ye({label:e,text:t}){let o=me(null),[r,s]=C("");function i(){o.current?.select(),navigator.clipboard?.writeText(t).then(()=>s(t),()=>{})}return n("div",{class:"row end",children:[n(P,{label:e,children:n("input",{ref:o,readOnly:!0,value:t})}),n("button",{type:"button",onClick:i,children:r===t?a("copied"):a("copy")})]})}function zt({label:e,title:t,children:o}){let r=me(null),s=is();return n(k,{children:[n("button",{type:"button",class:"quiet",onClick:()=>r.current?.showModal(),children:e}),n("dialog",{ref:r,class:"panel","aria-labelledby":s,children:[n("form",{method:"dialog",class:"row spread",children:[n("h2",{id:s,children:t??e}),n("button",{type:"submit",children:a("close")})]}),o]})]})}var Ae=({label:e,children:t})=>n("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),no=()=>n("a",{class:"button quiet back-link",href:"#/","aria-label":a("back_to_the_lobby"),children:"\u2039"}),ee=({more:e,children:t})=>e?n("button",{type:"button",onClick:e,children:t}):null,qe=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:wt}=Intl.DateTimeFormat().resolvedOptions(),kt=e=>new Date(e).toLocaleDateString(bt,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),ue=e=>new Date(e).toLocaleString(bt,{dateStyle:"medium",timeStyle:"short"});var tc=8e3,Pe=Ce(null),cn=Ce(null);async function A(e){if(Pe.get()?.kind!=="busy"){Pe.set({kind:"busy",text:a("working")});try{let t=await e();Oa(!0),Pe.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){Oa(!(t instanceof ae)),Pe.set({kind:"failed",text:t.message})}}}function oo(e){Pe.get()?.kind!=="busy"&&Pe.set({kind:"failed",text:e})}var V=e=>t=>{t.preventDefault();let o=t.currentTarget,r=new FormData(o,t.submitter);A(()=>e(s=>String(r.get(s)??"").trim(),o))},O=(e,t,...o)=>new Promise(r=>cn.set({title:e,text:t,answers:o,answer:r})).finally(()=>cn.set(null));async function ao(e,t,o,r){let{label:s,maxLength:i,value:l=""}=r,_=l;return await O(e,n(k,{children:[n("p",{children:t}),n(P,{label:s,children:n("input",{dir:"auto",maxLength:i,defaultValue:l,onInput:p=>{_=p.currentTarget.value}})})]}),o)?_.trim():void 0}function Je(){Pe.get()?.kind!=="busy"&&Pe.set(null)}addEventListener("hashchange",()=>{cn.get()?.answer(""),Pe.get()?.kind==="failed"&&Je()});function Fa(){let[e,t]=[Pe.use(),cn.use()];return!e||t?null:n("div",{class:`notice row spread ${e.kind}`,children:[n("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&n("button",{type:"button",class:"quiet","aria-label":a("dismiss"),onClick:Je,children:"\xD7"})]},e.kind)}function Ws(){let[e,t]=[Pe.use(),cn.use()],o=t?null:e;return j(()=>{document.body.classList.toggle("busy",o?.kind==="busy");let r=o?.kind==="done"?setTimeout(Je,tc):0;return()=>clearTimeout(r)},[o]),n("aside",{"aria-label":a("how_it_went"),"aria-live":"polite",children:[n(Fa,{}),t&&n(nc,{...t},t)]})}function nc({title:e,text:t,answers:o,answer:r}){let s=me(null);return j(()=>s.current?.showModal(),[]),n("dialog",{ref:s,class:"panel","aria-label":e,onClose:()=>r(s.current?.returnValue??""),children:[n("h2",{children:e}),typeof t=="string"?n("p",{children:t}):t,n("form",{method:"dialog",class:"row",children:[n("button",{type:"submit",value:"",children:o.length?a("cancel"):a("done")}),o.map(i=>n("button",{type:"submit",value:i,class:"primary",children:i},i))]})]})}function L(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function ro({of:e}){let[,t,o]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return n("span",{class:"name",title:e,children:[n("bdi",{children:t}),o&&n("span",{children:o})]})}var oc=5e3,Hs=new Map;function Vs(){history.state||history.replaceState(Math.random(),"");let e=Hs.get(history.state)??{values:new Map};return Hs.set(history.state,e),e}var un=Vs();history.scrollRestoration="manual";addEventListener("hashchange",()=>{un.scrolled=scrollY,un=Vs()});function dn(e,t){let[o,r]=C(un.values.get(e)??t);return un.values.set(e,o),[o,r]}function Ys(e){j(()=>{let[t,o]=[un.scrolled??0,new AbortController],r=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&r.observe(document.body),o.signal.addEventListener("abort",()=>r.disconnect());let s=o.signal;for(let i of["wheel","pointerdown","keydown"])addEventListener(i,()=>o.abort(),{signal:s});return setTimeout(()=>o.abort(),oc),()=>o.abort()},[e])}function I(e,t,o){let[r,s]=C({}),[i,l]=C(0),_=()=>l(c=>c+1);return j(()=>{let c=!0,p=0;return e().then(u=>c&&s({value:u}),u=>c&&s(f=>({...f,error:u}))).then(()=>{c&&o&&(p=setTimeout(_,o))}),()=>{c=!1,clearTimeout(p)}},[...t,i]),{...r,reload:_}}function Ue(e,t,o,r){let[s,i]=dn(e,1),{value:l,error:_}=I(()=>_n(t,s),[...o,s],r);return{items:l?.items,more:l?.next?()=>i(s+1):void 0,error:_}}var Tt=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(Tt||{}),ac=[0,1],Zs=[1,0],Qs=[2,3],Js=[3,2],rc={L:ac,M:Zs,Q:Qs,H:Js},sc=/^\d*$/,ic=/^[A-Z0-9 $%*+./:-]*$/,Da="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",ja=1,Ga=40,Ks=3,lc=3,so=40,_c=10,Xs=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],ei=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],qa=class{constructor(t,o,r,s){if(this.version=t,this.ecc=o,t<ja||t>Ga)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let _=0;_<this.size;_++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),s===-1){let _=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let p=this.getPenaltyScore();p<_&&(s=c,_=p),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Tt.Timing),this.setFunctionModule(r,6,r%2===0,Tt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let r=0;r<o;r++)for(let s=0;s<o;s++)r===0&&s===0||r===0&&s===o-1||r===o-1&&s===0||this.drawAlignmentPattern(t[r],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,r=o;for(let i=0;i<10;i++)r=r<<1^(r>>>9)*1335;let s=(o<<10|r)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,Xe(s,i));this.setFunctionModule(8,7,Xe(s,6)),this.setFunctionModule(8,8,Xe(s,7)),this.setFunctionModule(7,8,Xe(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,Xe(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,Xe(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,Xe(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let r=0;r<18;r++){let s=Xe(o,r),i=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(i,l,s),this.setFunctionModule(l,i,s)}}drawFinderPattern(t,o){for(let r=-4;r<=4;r++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(r)),l=t+s,_=o+r;l>=0&&l<this.size&&_>=0&&_<this.size&&this.setFunctionModule(l,_,i!==2&&i!==4,Tt.Position)}}drawAlignmentPattern(t,o){for(let r=-2;r<=2;r++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+r,Math.max(Math.abs(s),Math.abs(r))!==1,Tt.Alignment)}setFunctionModule(t,o,r,s=Tt.Function){this.modules[o][t]=r,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,r=this.ecc;if(t.length!==io(o,r))throw new RangeError("Invalid argument");let s=ei[r[0]][o],i=Xs[r[0]][o],l=Math.floor(Ua(o)/8),_=s-l%s,c=Math.floor(l/s),p=[],u=gc(i);for(let d=0,m=0;d<s;d++){let h=t.slice(m,m+c-i+(d<_?0:1));m+=h.length;let b=vc(h,u);d<_&&h.push(0),p.push(h.concat(b))}let f=[];for(let d=0;d<p[0].length;d++)p.forEach((m,h)=>{(d!==c-i||h>=_)&&f.push(m[d])});return f}drawCodewords(t){if(t.length!==Math.floor(Ua(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let l=r-i,c=(r+1&2)===0?this.size-1-s:s;!this.types[c][l]&&o<t.length*8&&(this.modules[c][l]=Xe(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let r=0;r<this.size;r++){let s;switch(t){case 0:s=(r+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=r%3===0;break;case 3:s=(r+o)%3===0;break;case 4:s=(Math.floor(r/3)+Math.floor(o/2))%2===0;break;case 5:s=r*o%2+r*o%3===0;break;case 6:s=(r*o%2+r*o%3)%2===0;break;case 7:s=((r+o)%2+r*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][r]&&s&&(this.modules[o][r]=!this.modules[o][r])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let l=!1,_=0,c=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[i][p]===l?(_++,_===5?t+=Ks:_>5&&t++):(this.finderPenaltyAddHistory(_,c),l||(t+=this.finderPenaltyCountPatterns(c)*so),l=this.modules[i][p],_=1);t+=this.finderPenaltyTerminateAndCount(l,_,c)*so}for(let i=0;i<this.size;i++){let l=!1,_=0,c=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][i]===l?(_++,_===5?t+=Ks:_>5&&t++):(this.finderPenaltyAddHistory(_,c),l||(t+=this.finderPenaltyCountPatterns(c)*so),l=this.modules[p][i],_=1);t+=this.finderPenaltyTerminateAndCount(l,_,c)*so}for(let i=0;i<this.size-1;i++)for(let l=0;l<this.size-1;l++){let _=this.modules[i][l];_===this.modules[i][l+1]&&_===this.modules[i+1][l]&&_===this.modules[i+1][l+1]&&(t+=lc)}let o=0;for(let i of this.modules)o=i.reduce((l,_)=>l+(_?1:0),o);let r=this.size*this.size,s=Math.ceil(Math.abs(o*20-r*10)/r)-1;return t+=s*_c,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let s=this.size-7;r.length<t;s-=o)r.splice(1,0,s);return r}}finderPenaltyCountPatterns(t){let o=t[1],r=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(r&&t[0]>=o*4&&t[6]>=o?1:0)+(r&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,r){return t&&(this.finderPenaltyAddHistory(o,r),o=0),o+=this.size,this.finderPenaltyAddHistory(o,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function et(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)o.push(e>>>r&1)}function Xe(e,t){return(e>>>t&1)!==0}var mn=class{constructor(t,o,r){if(this.mode=t,this.numChars=o,this.bitData=r,o<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},cc=[1,10,12,14],uc=[2,9,11,13],dc=[4,8,16,16];function ti(e,t){return e[Math.floor((t+7)/17)+1]}function ni(e){let t=[];for(let o of e)et(o,8,t);return new mn(dc,e.length,t)}function mc(e){if(!oi(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let r=Math.min(e.length-o,3);et(Number.parseInt(e.substring(o,o+r),10),r*3+1,t),o+=r}return new mn(cc,e.length,t)}function pc(e){if(!ai(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let r=Da.indexOf(e.charAt(o))*45;r+=Da.indexOf(e.charAt(o+1)),et(r,11,t)}return o<e.length&&et(Da.indexOf(e.charAt(o)),6,t),new mn(uc,e.length,t)}function fc(e){return e===""?[]:oi(e)?[mc(e)]:ai(e)?[pc(e)]:[ni(yc(e))]}function oi(e){return sc.test(e)}function ai(e){return ic.test(e)}function hc(e,t){let o=0;for(let r of e){let s=ti(r.mode,t);if(r.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+r.bitData.length}return o}function yc(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function Ua(e){if(e<ja||e>Ga)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function io(e,t){return Math.floor(Ua(e)/8)-Xs[t[0]][e]*ei[t[0]][e]}function gc(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let o=1;for(let r=0;r<e;r++){for(let s=0;s<t.length;s++)t[s]=Ba(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=Ba(o,2)}return t}function vc(e,t){let o=t.map(r=>0);for(let r of e){let s=r^o.shift();o.push(0),t.forEach((i,l)=>o[l]^=Ba(i,s))}return o}function Ba(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let r=7;r>=0;r--)o=o<<1^(o>>>7)*285,o^=(t>>>r&1)*e;return o}function bc(e,t,o=1,r=40,s=-1,i=!0){if(!(ja<=o&&o<=r&&r<=Ga)||s<-1||s>7)throw new RangeError("Invalid value");let l,_;for(l=o;;l++){let f=io(l,t)*8,d=hc(e,l);if(d<=f){_=d;break}if(l>=r)throw new RangeError("Data too long")}for(let f of[Zs,Qs,Js])i&&_<=io(l,f)*8&&(t=f);let c=[];for(let f of e){et(f.mode[0],4,c),et(f.numChars,ti(f.mode,l),c);for(let d of f.getData())c.push(d)}let p=io(l,t)*8;et(0,Math.min(4,p-c.length),c),et(0,(8-c.length%8)%8,c);for(let f=236;c.length<p;f^=253)et(f,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((f,d)=>u[d>>>3]|=f<<7-(d&7)),new qa(l,t,u,s)}function ri(e,t){let{ecc:o="L",boostEcc:r=!1,minVersion:s=1,maxVersion:i=40,maskPattern:l=-1,border:_=1}=t||{},c=typeof e=="string"?fc(e):Array.isArray(e)?[ni(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let p=bc(c,rc[o],s,i,l,r),u=wc({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},_);return t?.invert&&(u.data=u.data.map(f=>f.map(d=>!d))),t?.onEncoded?.(u),u}function wc(e,t=1){if(!t)return e;let{size:o}=e,r=o+t*2;e.size=r,e.data.forEach(i=>{for(let l=0;l<t;l++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:r},l=>!1)),e.data.push(Array.from({length:r},l=>!1));let s=Tt.Border;e.types.forEach(i=>{for(let l=0;l<t;l++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:r},l=>s)),e.types.push(Array.from({length:r},l=>s));return e}function si({text:e,label:t}){let{data:o,size:r}=ri(e,{border:4}),s=o.flatMap((i,l)=>i.map((_,c)=>_?`M${c} ${l}h1v1h-1z`:""));return n("svg",{class:"qr",viewBox:`0 0 ${r} ${r}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[n("rect",{width:r,height:r,fill:"#fff"}),n("path",{d:s.join("")})]})}var pn={play:a("play_with_no_stakes"),money:a("play_for_stakes_and_write"),account:a("manage_this_account_and_its_tokens")},tt=()=>v(g.GET("/v1/players/me/tokens")),Ft=e=>v(g.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(oe("not_found","unauthenticated")),Re=e=>e?.scopes.length===Object.keys(pn).length&&!e.expires_at,ut=e=>e?.items.find(({current:t})=>t);function dt({name:e}){return e==="First token"?a("the_first_device"):e==="Unnamed token"?a("unnamed_token"):L(e)}var kc=1440*60*1e3;async function Tc(){let{path:e}=await v(g.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,o=n(k,{children:[n(si,{text:t,label:a("a_qr_code_of_the_link")}),n(ye,{label:a("sign_in_link"),text:t}),n("p",{children:a("it_works_once_for_ten_minutes")})]});await O(a("scan_this_on_the_other_device"),o)}function Sc(e){if(Re(e))return a("can_do_everything");let t=e.scopes.map(o=>pn[o]).join(". ")||a("can_only_read");return e.expires_at?a("powers_until",{may:t,time:ue(e.expires_at)}):t}function ii({tokens:e,manages:t,reload:o}){async function r(i){if(await O(a("end_this_token"),a("whatever_uses_name_is_signed_out",{name:dt(i)}),a("end_it")))return await Ft(i.id),o(),a("the_token_has_ended")}async function s(i,l){let _=Object.keys(pn).filter(i),c=Date.parse((await v(g.GET("/v1/time"))).now),p=i("days")?new Date(c+Number(i("days"))*kc).toISOString().slice(0,10):null,{token:u}=await v(g.POST("/v1/players/me/tokens",{body:{name:i("name"),scopes:_,expires_at:p}}));l.reset(),o(),await O(a("copy_it_now"),n(ye,{label:a("the_new_token"),text:u}))}return n("section",{class:"panel",children:[n("h2",{children:a("devices_and_tokens")}),n("ul",{class:"list",children:e.map(i=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:dt(i)}),n("small",{children:[Sc(i),"."]}),n("small",{children:i.last_used_at?a("last_used_on_time",{time:ue(i.last_used_at)}):a("not_used_yet")})]}),i.current&&n("span",{class:"tag",children:a("this_browser")}),!i.current&&t&&n("button",{type:"button","aria-label":a("end_name",{name:dt(i)}),onClick:()=>A(()=>r(i)),children:a("end")})]},i.id))}),t&&n(k,{children:[n("button",{type:"button",class:"primary",onClick:()=>A(()=>Tc().then(o)),children:a("sign_in_on_another_device")}),n("h3",{children:a("a_token_for_a_bot")}),n("form",{onSubmit:V(s),children:[n("div",{class:"fields",children:[n(P,{label:a("its_name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("my_bot")})}),n(P,{label:a("it_ends"),children:n("select",{name:"days",children:[n("option",{value:"",children:a("when_i_end_it")}),n("option",{value:"7",children:a("in_a_week")}),n("option",{value:"90",children:a("in_90_days")})]})}),n("fieldset",{children:[n("legend",{children:a("it_can_read_all")}),Object.entries(pn).map(([i,l])=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:i,defaultChecked:i==="play"})," ",l]},i))]})]}),n("button",{type:"submit",children:a("make_the_token")})]})]})]})}var Wa=ne("mazzo.no-recovery-code",!1),lo=ne("mazzo.unsaved-recovery-code",!1),St=e=>!!e?.has_recovery_code&&!lo.get();async function Dt(e,t=a("i_have_saved_it")){let o=a("the_one_that_you_have");if(St(e)&&!await O(a("replace_your_recovery_code"),o,a("replace_it")))return!1;lo.set(!0);let{code:r}=await v(g.POST("/v1/players/me/recovery-code")),s=n(k,{children:[n("p",{children:a("keep_it_somewhere_safe_outside")}),n(ye,{label:a("recovery_code"),text:r})]});return lo.set(!await O(a("your_recovery_code"),s,t)),!lo.get()}async function li(){Wa.set(!1);let t=(await tt()).items.filter(({current:i})=>!i),o=new Set(t.map(({id:i})=>i)),r=n(k,{children:[n("p",{children:a("whoever_has_a_device")}),t.map(i=>n("label",{class:"check",children:[n("input",{type:"checkbox",defaultChecked:!0,onChange:()=>o.delete(i.id)||o.add(i.id)})," ",dt(i)]},i.id))]});t.length&&await O(a("sign_out_your_other_devices"),r,a("sign_out_those_ticked"))&&await Promise.all([...o].map(Ft));let s=a("the_one_that_you_typed");await O(a("get_a_new_recovery_code"),s,a("get_a_new_code"))&&await Dt()}function mt(){let{value:e,reload:t}=I(tt,[]);return Wa.use()||!e||St(e)||!Re(ut(e))?null:n("section",{class:"panel offer","aria-label":a("keep_your_account"),children:[n("p",{children:a("if_this_browser_forgets")}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>A(()=>Dt(e).then(t)),children:a("get_a_recovery_code")}),n("button",{type:"button",onClick:()=>Wa.set(!0),children:a("not_now")})]})]})}var fn=ne("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function Ha(){let[{player:e,invites:t},o]=[fn.get(),x.get()?.id];return e!==o&&Object.keys(t).length&&fn.set({player:o,invites:e?{}:t}),fn.get().invites}var _o=(e,t)=>fn.set({player:x.get()?.id,invites:{...Ha(),[e]:t}});function _i(e){return fn.use(),Object.hasOwn(Ha(),e)?Ha()[e]:void 0}var Va=location.hash;function ci(){Va=location.hash;let[e="",t]=location.hash.slice(2).split("?"),[o="",r=""]=e.split("/"),s=new URLSearchParams(t),i=s.get("invite");return i&&(_o(r,i),s.delete("invite"),hn(e,Object.fromEntries(s))),{page:o,id:r,query:s}}var ui=Ce(ci());addEventListener("hashchange",()=>ui.set(ci()));var co=ui.use;function hn(...e){location.hash===Va&&(history.replaceState(history.state,"",N(...e)),Va=location.hash)}function N(e,t={}){let o=Object.entries(t).flatMap(([r,s])=>s==null?[]:[[r,String(s)]]);return`#/${e}${o.length?`?${new URLSearchParams(o)}`:""}`}var Z=(...e)=>location.assign(N(...e)),Be=(...e)=>new URL(N(...e),location.href).href;var di=a("guest",{number:100+Math.floor(Math.random()*900)}),mi=Ce(!1);async function ve(e){async function t(){if(x.get())return;let o=e("key")?{"Registration-Key":e("key")}:{},r=await v(g.POST("/v1/players",{params:{header:o},body:{name:e("name")||di}}));x.get()||x.set(r)}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(o){throw K(o,"forbidden")&&mi.set(!0),o}}function be(){let[e,t]=[x.use(),mi.use()];return e?null:n(k,{children:[n(P,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",placeholder:di,maxLength:40,autocomplete:"nickname"})}),t&&n(P,{label:a("registration_key"),children:n("input",{name:"key"})})]})}var yn=15,Ya=ne("mazzo.seek",""),Ka=async()=>x.get()?(await v(g.GET("/v1/seeks"))).items:[],Za=async()=>(await v(g.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,pi=(e,t)=>v(g.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:yn}},fetch:o=>ct.send(o,{patienceMs:0})}));async function $t(e){try{await v(g.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!K(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var fi=async()=>Ya.get()&&$t(Ya.get()).catch(oe("not_found","unauthenticated"));async function $c(e){let t=await Ka();if(t.length){let _=a("you_are_already_looking");if(!await O(a("replace_your_other_search"),_,a("replace_the_search")))return location.hash;let c=(await Promise.all(t.map(({id:p})=>$t(p)))).find(Boolean);if(c)return N(`tables/${c}`)}let o=e&&(await Za()).find(_=>_.rated);if(!o)return;let[r,s]=[a("go_to_that_game"),a("look_for_another")],i=a("its_clock_keeps_running"),l=await O(a("you_are_in_a_rated"),i,s,r);if(l!==s)return l?N(`tables/${o.id}`):location.hash}async function uo(e,t){let o=await $c(e.rated);if(o)return o;let r={...e,deck:t,keep_for:yn,entropy:Ye("entropy of a seek")},{id:s,table:i}=await v(g.POST("/v1/seeks",{body:r}));return Ya.set(s),i?N(`tables/${i}`):N(`find/${s}`,{deck:t})}async function Ec(e){let[t,o]=await Promise.all([tt(),Za()]).catch(oe("unauthenticated"))??[],r=[o?.some(({turn_seconds:p})=>p)&&a("you_are_in_a_game"),a("this_browsers_token_ends_wherever")].filter(Boolean).join(" "),s=t?.items.filter(p=>Re(p)&&!p.current)??[],i=St(t);if(!Re(ut(t))||i&&s.length)return!!await O(e,r,a("sign_out"));let l=s.length?a("only_other_devices",{devices:_t(s.map(p=>a("quoted",{text:dt(p)}))),count:s.length}):a("no_other_device",{hasCode:i}),_=a("get_a_recovery_code_first"),c=await O(e,`${l} ${r}`,_,a("sign_out_anyway"));return c===_?Dt(t,a("saved_so_sign_out")):!!c}function hi(){if(!navigator.onLine)throw new ae("no_answer","")}async function mo(e=a("sign_out_question")){try{if(hi(),await fi(),!await Ec(e))return!1;hi(),await Ft("current")}catch(t){if(!(t instanceof ae))throw t;let o=a("this_browser_can_forget");if(!await O(a("the_server_did_not_answer"),o,a("forget_it_here")))return!1}return Nt(),!0}var xc={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},Cc={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:a("a_mac"),Windows:"Windows",Linux:"Linux"};function Mc(){let e=t=>Object.entries(t).find(([o])=>navigator.userAgent.includes(o))?.[1];return a("name_of_a_device",{browser:e(xc)??a("a_browser"),system:e(Cc)??a("a_device")})}function yi(e){let t={"Idempotency-Key":Ye("a sign-in")};return v(g.POST("/v1/sessions",{params:{header:t},body:{code:e,name:Mc()}}))}async function Qa({recovered:e,...t}){let o=x.get(),r=a("switch_accounts",{name:L(o?.name??""),other:L(t.name)});if(!(o&&o.id!==t.id&&!await mo(r)))return x.set(t),e&&await li(),a("signed_in_as_name",{name:L(t.name)})}async function Ac(e){let t=e("secret").replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");try{return await Qa(await yi(t))}catch(o){let s=K(o,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await g.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!s)throw o;return Qa({...s,token:t})}}async function Pc(e,t){let o=x.get(),r=o&&e.startsWith(o.id),s=ut(r&&await tt().catch(oe("unauthenticated"))||void 0),i;if(!s||!(t||Re(s))){let l=await yi(e);if(i=await Qa(l),!i){let _={Authorization:`Bearer ${l.token}`};return await g.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:_}),location.replace("#/")}}return location.replace(N(t?`tables/${encodeURIComponent(t)}`:"")),i}function gi({query:e}){let[t,o]=C(),r=s=>A(()=>Pc(s,e.get("table")).catch(i=>{throw o(i instanceof ae?s:void 0),i}));return j(()=>{let s=e.get("code");e.delete("code"),hn("sign-in"),s&&r(s)},[e]),t?n("section",{class:"panel narrow",children:[n(D,{children:a("the_link_has_not_signed")}),n("button",{type:"button",class:"primary",onClick:()=>r(t),children:a("try_again")})]}):n(nt,{children:n("section",{class:"panel narrow",children:[n(D,{children:a("you_are_signed_in")}),n("a",{href:"#/",children:a("go_to_the_lobby")})]})})}function nt({children:e}){return x.use()?e:n("section",{class:"panel narrow",children:[n(D,{children:a("who_is_playing")}),n("form",{class:"row end",onSubmit:V(ve),children:[n(be,{}),n("button",{type:"submit",class:"primary",children:a("continue")})]}),n("h2",{children:a("played_here_before")}),n(gn,{})]})}var gn=()=>n(k,{children:[n("p",{children:a("on_a_device")}),n("form",{class:"row end",onSubmit:V(Ac),children:[n(P,{label:a("recovery_code_or_token"),children:n("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),n("button",{type:"submit",children:a("sign_in")})]})]});var Rc=5e3;async function Ja(e){let{response:t}=await new vt(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function Ic(){let e=x.get();if(!e)return;let t=await v(g.GET("/v1/players/me")).catch(oe("unauthenticated"));if(!t)return{token:e.token,deleted:await Ja(e.id)};t.name!==e.name&&x.get()===e&&x.set({...e,name:t.name})}function vi(e){let t=I(Ic,[e?.token],Rc).value;return t?.token===e?.token?t:void 0}var bi=({me:e,deleted:t})=>n("section",{class:"panel narrow",children:[n(D,{children:t?a("this_account_has_been_deleted"):a("this_device_is_signed_out")}),!t&&n("p",{children:a("sign_in_has_ended",{name:L(e.name)})}),!t&&n(gn,{}),n("p",{children:n("button",{type:"button",class:t?"primary":"",onClick:Nt,children:a("go_on_without_it")})})]});var Lc=4e3;async function Oc(e){let t=n(k,{children:[n("p",{children:a("your_name_decks_and_tokens")}),n("p",{children:a("you_leave_your_books_so")})]});if(await O(a("delete_your_account"),t,a("delete_it_for_good")))return await v(g.DELETE("/v1/players/me")).catch(async o=>{if(!(K(o,"unauthenticated")&&await Ja(e.id)))throw o}),Nt(),a("your_account_is_deleted")}function wi({me:e}){let{value:t,error:o,reload:r}=I(tt,[],Lc),s=ut(t),i=!!s?.scopes.includes("account");async function l(_){return x.set({...e,...await v(g.PATCH("/v1/players/me",{body:{name:_("name")}}))}),a("renamed")}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(D,{tab:a("account"),children:L(e.name)}),n(H,{error:o}),s&&!i&&n("p",{children:a("this_browser_was_signed")}),i&&n("form",{class:"row end",onSubmit:V(l),children:[n(P,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),n("button",{type:"submit",children:a("rename")})]}),Re(s)&&n(k,{children:[n("h2",{children:a("recovery_code")}),n("p",{children:a("about_the_recovery_code",{has:St(t)})}),n("button",{type:"button",onClick:()=>A(()=>Dt(t).then(r)),children:St(t)?a("replace_my_recovery_code"):a("get_a_recovery_code")})]}),n("h3",{children:a("leaving")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>A(async()=>await mo()&&a("signed_out")),children:a("sign_out")}),i&&n("button",{type:"button",onClick:()=>A(()=>Oc(e)),children:a("delete_my_account")})]})]}),t&&!o&&n(ii,{tokens:t.items,manages:i,reload:r})]})}var po;function ho(){return I(()=>(po??=v(g.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),po.catch(()=>{po=void 0}),po),[]).value}var fo="XXX",Se=(e,t=2)=>e===fo?a("points",{count:t}):e,yo=(e,t)=>new Intl.NumberFormat(bt,t).format(e);function _e(e,{currency:t,decimals:o},r=!1){let s={minimumFractionDigits:o,maximumFractionDigits:o},i=yo(`${e}e-${o}`,{...s,signDisplay:r?"exceptZero":"auto"});return L(`${i.replace("-","\u2212")}\xA0${Se(t,Math.abs(e))}`)}function Ie(e,t,o=!1){let r={side:e?e<0?"debt":"credit":"square",amount:_e(Math.abs(e),t)};return o?a("my_balance",r):a("a_balance",r)}function Ti(e){let t=[...yo(9876543210,{useGrouping:!1})].reverse();return[...e].map(r=>t.includes(r)?t.indexOf(r):r).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function ki(e){let t=e.replace(/\D/g,"");return e===t||e===Ti(yo(BigInt(t),{useGrouping:"always"}))}function ot(e,{currency:t,decimals:o}){let r=Ti(e),[,s="",i=""]=ki(r)?["",r]:r.match(/^(.*)[.,٫](\d*)$/)??[],l=Number(s.replace(/\D/g,"")+i.padEnd(o,"0"));if(!ki(s)||i.length>o||!l||!Number.isSafeInteger(l)){let _=yo(1250.5,{minimumFractionDigits:o,maximumFractionDigits:o});throw new Error(a("not_an_amount",{unit:Se(t),decimals:o,example:_}))}return l}function $e({amount:e,currency:t,sign:o}){let r=ho()?.get(t);return n(k,{children:r===void 0?"\u2026":_e(e,{currency:t,decimals:r},o)})}function go(){let e=[...ho()?.keys()??[]].filter(t=>t!=="EUR"&&t!==fo);return n(P,{label:a("currency"),children:n("select",{name:"currency",children:["EUR",fo,...e].map(t=>n("option",{value:t,children:t===fo?a("points_no_money"):t},t))})})}var G={mediatore:"Mediatore",mei:"Mei"};function je({game:e,rated:t,forfeit:o,seats:r,replaced:s,totals:i=[],winners:l=[],by_player:_}){let c=r.flatMap((h,b)=>h?[{...h,seat:b}]:[]),p=new Set(c.filter(({left:h})=>!h).map(({player:h})=>h)),u=[...new Map([...s,...c].map(h=>[h.player,h])).values()].map(({player:h,display_name:b,seat:y})=>({player:h,display_name:b,seat:y,total:(_?_[h]:i[y])??0})),f=u.filter(({player:h})=>p.has(h)||!(t||o)),d=Math.max(...f.map(({total:h})=>h)),m=h=>e==="mei"?l.includes(h.seat):l.length>0&&f.includes(h)&&h.total===d;return u.map(h=>({...h,won:m(h)}))}var Et=e=>je(e).filter(({won:t})=>t),Ee=e=>_t(e.map(t=>t?.display_name??""));var Nc=4e3;function Le(e){let t=async o=>e?v(g.GET("/v1/tables",{params:{query:{...e,cursor:o}}})):{items:[],next:null};return Ue(`tables ${JSON.stringify(e)}`,t,[],Nc)}var Xa=({player:e})=>e===x.get()?.id,zc=({to_act:e,you:t,invited:o})=>o.some(Xa)||e.includes(t??-1);function Fc({status:e,seats:t,to_act:o,you:r,invited:s,open_seats:i,paused:l}){return e==="finished"?a("finished"):s.some(Xa)?a("your_seat_is_kept"):r===null&&s.length&&s.length===t.filter(_=>!_).length?a("seats_are_kept"):e==="waiting"?a("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):i.length?a("a_seat_is_open"):l?a("paused"):r===null?a("watch"):o.includes(r)?a("your_turn"):a("in_play")}var Dc=e=>[e.rated&&a("rated"),Et(e).length&&a("won_by_names",{names:Ee(Et(e))}),...e.invited.filter(Xa).map(({invited_by:t})=>a("invited_by",{name:L(t)})),je(e).map(t=>t.display_name).join(", ")||a("empty"),ue(e.created_at)].filter(Boolean).join(" \xB7 ");function Ge({tables:e,empty:t}){return e?.length?n("ul",{class:"list",children:e.filter(({id:o},r)=>e.findIndex(s=>s.id===o)===r).map(o=>n("li",{children:n("a",{href:N(`tables/${o.id}`),children:[n("span",{children:[n("strong",{children:[o.name?`${L(o.name)}: `:"",G[o.game]]})," ",o.stake&&n($e,{...o.stake}),n("small",{children:Dc(o)})]}),n("span",{class:o.status!=="finished"&&zc(o)?"tag urgent":"tag",children:Fc(o)})]})},o.id))}):n("p",{class:"soft",children:e?t:a("loading")})}var te=({id:e})=>({path:{book:e}}),Si=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),pt=e=>e.balances.filter(({former:t,deleted:o})=>!t&&!o),vo=({deleted:e})=>e?a("tag_for_a_deleted_account"):a("former_member"),qt=e=>e.max_stake?a("a_stake_is_at_most_amount",{amount:_e(e.max_stake,e)}):a("a_stake_can_be_any_amount"),Ut=e=>e?a("nobody_can_be_made"):a("the_treasurer_can_charge_any"),bo=({amounts:e},{deleted:t})=>t.some(o=>o in e);function We({amounts:e,from:t="",to:o="",amount:r},s,i){let l=_=>s[_]??a("another_member");return r?a("a_payment",{from:l(t),to:l(o),amount:_e(r,i)}):Object.entries(e).map(([_,c])=>`${l(_)} ${_e(c,i,!0)}`).join(" \xB7 ")}function wo(e,t){return Object.entries(e).some(([r,s])=>s*t>0&&r!==x.get()?.id)?a("that_takes_effect_once_all"):a("that_costs_only_you_so")}var er=(e,t)=>_t(e.map(o=>t[o]??"")),ko=({waiting_for:e,display_names:t})=>er(e,t);function tr(e,t){let o=a("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?a("written_off"):t?`${o}: ${L(t)}`:o}function To({table:e,round:t,forfeit:o,type:r,payment:s,reason:i,note:l}){return o?a("a_tables_forfeit"):e?a("round_round_of_a_table",{round:t}):tr(r==="reversal"&&s?"payment-reversal":r,i??l)}var vn=e=>a("reference_to_a_line",{title:To(e),time:ue(e.at)}),So=({id:e,former:t},o)=>t?v(g.GET("/v1/players/me/statement",{params:{query:{tz:wt,book:e,...o}}})):v(g.GET("/v1/books/{book}/statement",{params:{...te({id:e}),query:{tz:wt,...o}}})),$o=e=>Qe(t=>v(g.GET("/v1/books/{book}/proposals",{params:{...te(e),query:{status:"open",limit:100,cursor:t}}})));async function Bt(e,t){let o=await v(g.POST("/v1/books/{book}/proposals",{params:te(e),body:t}));return e.reload(),o.status==="open"?a("proposed",{names:ko(o)}):a("it_is_entered_in_the_book")}function qc(e,t){if(t==="name")return e.name;let o={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(bt,o):""}function $i({book:e,reload:t}){let[o,r]=C({}),s=l=>({name:l,value:o[l]?.typed??qc(e,l),onInput:_=>r({...o,[l]:{from:e,...o[l],typed:_.currentTarget.value}})});async function i(l){let _={};o.name&&(_.name=l("name")),o.max_stake&&(_.max_stake=l("max_stake")?ot(l("max_stake"),e):null);let c=await v(g.GET("/v1/books/{book}",{params:te(e)})),p=f=>o[f]&&![o[f].from[f],_[f]].includes(c[f]),u=[p("name")&&a("the_book_is_now_called_name",{name:L(c.name)}),p("max_stake")&&qt(c)].filter(Boolean).join(" ");if(!(u&&!await O(a("another_device_has_changed_this"),u,a("replace_that_with_mine")))){if(l("needs_consent")){if(!await O(a("always_need_consent"),`${Ut(!0)} ${a("this_cannot_be_undone")}`,a("turn_it_on")))return;_.needs_consent=!0}return await v(g.PATCH("/v1/books/{book}",{params:te(e),body:_})),r({}),t(),a("saved")}}return n("form",{onSubmit:V(i),children:[n("div",{class:"fields",children:[n(P,{label:a("name"),children:n("input",{dir:"auto",required:!0,maxLength:80,...s("name")})}),n(P,{label:a("highest_stake_in_unit",{unit:Se(e.currency)}),children:n("input",{inputMode:"decimal",placeholder:a("no_limit"),...s("max_stake")})}),!e.needs_consent&&n(nr,{})]}),n("button",{type:"submit",children:a("save")})]})}var nr=({on:e})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",a("always_need_the_consent")]});var or=({book:{id:e,invite:t}})=>t?n(ye,{label:a("invite_link"),text:Be(`books/${e}`,{invite:t})}):null;function xt(e){let{label:t,of:o,text:r,work:s,done:i}=e,l=o?`${t}: ${o}`:t,_=async()=>await O(l,r,t)&&s().then(()=>i);return n("button",{type:"button","aria-label":l,onClick:()=>A(async()=>await _()||null),children:t})}function Ei({book:e,reload:t}){let o={treasurer:x.use()?.id};return n("section",{class:"panel offer",children:[n("h2",{children:a("this_book_needs_a_treasurer")}),n("p",{children:a("its_treasurer_has_deleted_their_account")}),n(xt,{label:a("become_the_treasurer"),text:a("you_then_run_the_book"),work:()=>v(g.PATCH("/v1/books/{book}",{params:te(e),body:o})).then(t),done:a("you_are_the_treasurer")})]})}function xi({book:e,reload:t}){let o=x.use()?.id,[r,s]=[te(e),e.treasurer===o],i=_=>v(g.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:_}}})),l=({player:_,display_name:c,outstanding:p,deleted:u})=>n("div",{class:"row",children:[!u&&n(xt,{label:a("make_treasurer"),of:c,text:a("they_then_run_the_book"),work:()=>v(g.PATCH("/v1/books/{book}",{params:r,body:{treasurer:_}})).then(t),done:a("name_is_the_treasurer",{name:c})}),n(xt,{label:a("remove"),of:c,text:a("they_lose_the_book",{balance:Ie(p,e)}),work:()=>i(_).then(t),done:a("name_is_removed",{name:c})})]});return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:a("members")}),n("ul",{class:"list",children:e.balances.map(_=>n("li",{children:[n("strong",{children:_.display_name})," ",_.player===o&&n("span",{class:"tag",children:a("tag_for_you")})," ",_.player===e.treasurer&&!_.deleted&&n("span",{class:"tag gold",children:a("treasurer")}),(_.former||_.deleted)&&n("span",{class:"tag",children:vo(_)}),s&&_.player!==o&&!_.former&&l(_)]},_.player))}),s&&pt(e).length===1?n(xt,{label:a("close_this_book"),text:a("everybody_must_be_square"),work:()=>v(g.DELETE("/v1/books/{book}",{params:r})).then(()=>Z("books")),done:a("the_book_is_closed")}):n(xt,{label:a("leave_this_book"),text:a("you_must_be_square"),work:()=>i("me").then(()=>Z("books")),done:a("you_have_left_the_book")})]}),n("section",{class:"panel",children:[n("h2",{children:a("newcomers")}),n("p",{children:e.closed?a("the_book_is_closed_to_newcomers"):a("anybody_who_has_the_invite")}),n(or,{book:e}),s&&n("div",{class:"row",children:[n(xt,{label:a("get_a_new_link"),text:a("any_earlier_link_stops_working"),work:()=>v(g.POST("/v1/books/{book}/invite",{params:r})).then(t),done:a("there_is_a_new_invite_link")}),!e.closed&&n(xt,{label:a("close_to_newcomers"),text:a("nobody_can_join_until"),work:()=>v(g.DELETE("/v1/books/{book}/invite",{params:r})).then(t),done:a("closed_to_newcomers")})]}),n("h2",{class:"later",children:a("settings")}),n("p",{children:[qt(e)," ",e.treasurer&&Ut(e.needs_consent)]}),s&&n($i,{book:e,reload:t})]})]})}function Ci({book:e}){let t=x.use()?.id,o=Le({book:e.id,limit:10});return n("section",{class:"panel",children:[n("h2",{children:a("balances")}),n(Ae,{label:a("each_members_balance"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("balance")})]})}),n("tbody",{children:e.balances.filter(({former:r,deleted:s,won:i,outstanding:l})=>!(r||s)||i||l).map(({player:r,display_name:s,won:i,outstanding:l,former:_,deleted:c})=>n("tr",{children:[n("th",{scope:"row",children:[s," ",r===t&&n("small",{children:[a("tag_for_you")," "]}),r===e.treasurer&&!c&&n("small",{children:a("treasurer")}),(_||c)&&n("small",{children:vo({deleted:c})})]}),n("td",{children:_e(i,e,!0)}),n("td",{children:Ie(l,e)})]},r))})]})}),n(or,{book:e}),n("h3",{children:a("tables")}),o.error?n(H,{error:o.error}):n(Ge,{tables:o.items,empty:a("none_yet")}),n(ee,{more:o.more,children:a("show_earlier_tables")})]})}function ar(e){return Array.isArray(e)?`[${e.map(ar).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e):`{${Object.entries(e).sort(([o],[r])=>o<r?-1:1).map(([o,r])=>`${JSON.stringify(o)}:${ar(r)}`).join(",")}}`}var Mi=async e=>La(new Uint8Array(await crypto.subtle.digest("SHA-256",e)));async function Ai(e){let t="0".repeat(64);for(let{hash:o,...r}of e)if(t=await Mi(new TextEncoder().encode(t+ar(r))),t!==o)return{ok:!1,detail:a("event_version_does_not_match",{version:r.version})};return{ok:!0,detail:a("the_hash_chain_of_length",{length:e.length})}}async function Pi(e){let t=String(e[0]?.data.commitment);for(let{data:o}of e.filter(({type:r})=>r==="seed_revealed")){let r=String(o.seed);if(await Mi(Uint8Array.from(r.match(/../g)??[],s=>Number.parseInt(s,16)))!==t)return{ok:!1,detail:a("seed_is_wrong",{round:Number(o.round)})};t=r}return{ok:!0,detail:a("every_seed_leads_back")}}var Eo=({of:e})=>e?n("ul",{class:"findings",children:e.map(({ok:t,detail:o})=>n("li",{class:t?"":"trouble",children:[n("strong",{children:t?a("passed"):a("failed")})," ",o]},o))}):n("p",{children:a("checking")});function Ri({table:e,exported:t,invite:o}){let{id:r}=e,s=I(()=>Promise.all([Ai(t.events),Pi(t.events)]),[r]),i=I(()=>v(g.GET("/v1/tables/{table}/audit",{params:Me(r,o),fetch:Ze})),[r]),l=i.value?.ok&&(s.value??[]).every(({ok:_})=>_);return n("section",{class:"panel proof",children:[n("h2",{children:a("was_it_fair")}),i.value&&(s.value||!crypto.subtle)&&n("p",{class:l?"":"trouble",children:l?a("fair"):a("not_proved")}),n("details",{open:!l&&!!i.value,children:[n("summary",{children:a("the_checks")}),n("h3",{children:a("checked_by_this_browser")}),crypto.subtle?n(Eo,{of:s.value}):n("p",{children:a("no_webcrypto")}),n("h3",{children:a("the_servers_audit")}),n(Eo,{of:i.value?.checks})]}),i.value?.notes.map(_=>n("p",{children:_},_)),n("p",{children:X("how_to_verify_a_table",{command:n("code",{children:"mazzo verify"})})}),n("button",{type:"button",onClick:()=>A(()=>Te(`v1/tables/${r}/export`,o)),children:a("download_the_export")}),n(H,{error:i.error})]})}function Ii({book:e}){let{value:t,error:o}=I(()=>v(g.GET("/v1/books/{book}/audit",{params:te(e),fetch:Ze})),[e.id]),r=t?.ok&&!t.unchecked;return n("section",{class:"panel narrow proof",children:[n("h2",{children:a("is_the_book_right")}),!t&&!o&&n("p",{role:"status",children:a("checking_every_line_and_every_table")}),t&&n(k,{children:[n("p",{class:r?"":"trouble",children:r?a("book_is_sound"):a("book_is_not_proved")}),n("details",{open:!r,children:[n("summary",{children:a("the_checks")}),n(Eo,{of:t.checks})]}),t.notes.map(s=>n("p",{children:s},s))]}),n(H,{error:o}),n("p",{children:X("how_to_verify_a_book",{command:n("code",{children:"mazzo verify --complete"})})}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>A(()=>Te(`v1/books/${e.id}/bundle`)),children:a("download_the_bundle")}),n("button",{type:"button",onClick:()=>A(()=>Te(`v1/books/${e.id}/receipt`)),children:a("download_a_receipt")})]})]})}var Uc=50,Bc={xlsx:a("download_spreadsheet"),csv:a("download_csv")},xo=(e,{names:t})=>({...e.display_names,...t}),Co=({url:e,range:t})=>n("div",{class:"row",children:Object.entries(Bc).map(([o,r])=>n("button",{type:"button",onClick:()=>A(()=>Te(`${e}?${new URLSearchParams({...t,tz:wt,format:o})}`)),children:r},o))});function Mo({ledger:e,version:t}){let[o,r]=dn("period",{from:"",to:""}),s=Object.fromEntries(Object.entries(o).filter(([,i])=>i));return n("section",{class:"panel statement",children:[n("h2",{children:a("statement")}),n("div",{class:"row end",children:[["from","to"].map(i=>n(P,{label:i==="from"?a("from"):a("until"),children:n("input",{type:"date",value:o[i],onChange:l=>r({...o,[i]:l.currentTarget.value})})},i)),e.former?n(Co,{url:"v1/players/me/statement",range:{...s,book:e.id}}):n(Co,{url:`v1/books/${e.id}/statement`,range:s})]}),n(Vc,{ledger:e,version:t,range:s},o)]})}function jc({ledger:e,version:t},o){let[r,s]=C([]),[i,l]=C(null),[_,c]=C(),p=y=>So(e,{...o,...y}),u=y=>s(S=>[...new Map([...S,...y].map(M=>[M.version,M])).values()].sort((M,z)=>z.version-M.version));async function f(y){let S=await p({order:"newest",limit:Uc,cursor:y});return u(S.items),c(S),l(S.next),S}let[d,m]=dn(`lines ${o.from} ${o.to}`,1),h=async y=>u(await Qe(S=>p({from:y,cursor:S}))),{error:b}=I(()=>r[0]&&!o.from&&!o.to?h(r[0].at):_n(f,d).then(()=>{}),[t]);return{lines:r,ends:_,error:b,more:i?()=>A(()=>f(i).then(()=>m(d+1))):void 0}}var Li=(e,t)=>`${vn(t)}: ${We(t,xo(t,e),e)}.`;async function Gc(e,t){let o=`${Li(e,t)} ${a("you_ask_to_undo_it")} ${wo(t.amounts,1)}`,r=await ao(a("dispute_this_line"),o,a("dispute_it"),{label:a("what_is_wrong_with_it"),maxLength:200});if(r!==void 0)return Bt(e,{kind:"reversal",line:t.id,reason:r||a("no_reason_given")})}function Wc({ledger:e,reversal:t,shown:o}){let r={book:e.id,proposal:t.id},s=()=>v(g.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:r}})),i=I(async()=>o?void 0:s(),[]).value,l=o??i?.disputed_line;return l?n("small",{children:a("undoes_line",{line:vn(l)})}):null}async function Hc(e,t){let o=`${Li(e,t)} ${a("that_will_be_owed_again")}`;if(!await O(a("reverse_this_payment"),o,a("reverse_it")))return;let r={book:e.id,payment:t.id};return await v(g.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:r}})),e.reload(),a("the_payment_is_reversed")}function Vc({range:e,...t}){let[o,{ledger:r}]=[x.use()?.id??"",t],{lines:s,ends:i,more:l,error:_}=jc(t,e),c=new Set(s.map(({reverses:u})=>u));function p(u){if(u.reversed||c.has(u.id))return n("span",{class:"tag",children:a("reversed")});if(r.proposals.some(d=>d.line===u.id))return n("span",{class:"tag urgent",children:a("disputed")});if(r.closedForGood||bo(u,r))return null;let f=u.type==="payment"&&!r.former&&r.mayEnter(u.from,u.to);return u.type!=="reversal"&&(f||!!u.amounts[o])&&n("button",{type:"button",onClick:()=>A(()=>(f?Hc:Gc)(r,u)),children:f?a("reverse"):a("dispute")})}return n(k,{children:[n(H,{error:_}),i&&(e.from||e.to)&&n(Yc,{...i,ledger:r}),n("ul",{class:"list",children:s.map(u=>n("li",{class:"row spread",children:[n("div",{children:[n("strong",{children:n(Kc,{line:u})}),n("small",{children:[ue(u.at),u.entered_by&&a("by_name",{name:xo(u,r)[u.entered_by]}),u.approved_by.length>0&&a("approved_by_names",{names:er(u.approved_by,xo(u,r))}),u.game&&G[u.game],u.played_at&&a("played_on_date",{date:kt(u.played_at)})].filter(Boolean).join(" \xB7 ")}),u.reverses&&n(Wc,{ledger:r,reversal:u,shown:s.find(({id:f})=>f===u.reverses)}),We(u,xo(u,r),r)]}),p(u)]},u.id))}),n(ee,{more:l,children:a("show_earlier_lines")})]})}var Yc=({opening:e,closing:t,ledger:o})=>n(Ae,{label:a("balances_at_both_ends"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("opening")}),n("th",{scope:"col",children:a("closing")})]})}),n("tbody",{children:t.map(({player:r,outstanding:s},i)=>n("tr",{children:[n("th",{scope:"row",children:o.names[r]??a("you")}),n("td",{children:Ie(e[i]?.outstanding??0,o)}),n("td",{children:Ie(s,o)})]},r))})]})}),Kc=({line:e})=>e.table?n("a",{href:e.forfeit?N(`tables/${e.table}`):N(`replays/${e.table}`,{round:e.round}),children:To(e)}):To(e);var Ao=()=>Qe(e=>v(g.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),Zc=1e4,Qc=20,rr=e=>v(g.GET("/v1/players/me/balances",{params:{query:{...e,limit:Qc}}}));function Ni(e){let t=me([]);async function o(r){let{balances:s,books:i,next:l}=await rr({cursor:r,waiting:e});return t.current=s,{items:i,next:l??null}}return{...Ue("books",o,[],Zc),totals:t.current}}var zi=({books:e})=>n("ul",{class:"list",children:e.map(t=>n("li",{children:n("a",{href:N(`books/${t.book}`),children:[n("span",{children:[n("strong",{children:L(t.name)}),n("small",{children:[t.former&&`${t.has_members?a("no_longer_a_member"):a("closed")} \xB7 `,Ie(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&n("span",{class:"tag urgent",children:a("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function Fi(){let{items:e,more:t}=Ni(!0);return e?.length?n("section",{class:"panel",children:[n("h2",{children:a("waiting_for_your_approval")}),n(zi,{books:e}),n(ee,{more:t,children:a("older_books")})]}):null}var Oi=(e,t)=>n("strong",{children:n($e,{amount:Math.abs(e),currency:t})});function Di(){let{items:e=[],totals:t,more:o,error:r}=Ni();async function s(i){let l={name:i("name"),currency:i("currency"),needs_consent:!!i("needs_consent")};Z(`books/${(await v(g.POST("/v1/books",{body:l}))).id}`)}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(D,{children:a("my_books")}),n("p",{class:"soft",children:a("a_book_is_a_groups")}),n(H,{error:r}),t.filter(({outstanding:i})=>i).map(({currency:i,outstanding:l})=>n("p",{children:l<0?X("in_all_you_owe_amount",{amount:Oi(l,i)}):X("in_all_you_are_owed_amount",{amount:Oi(l,i)})},i)),n(zi,{books:e.filter(i=>!i.former||i.outstanding||i.proposals_waiting)}),o&&n("p",{children:n(ee,{more:o,children:a("older_books")})}),e.length>0&&n(k,{children:[n("h2",{children:a("my_lines_in_all_my_books")}),n(Co,{url:"v1/players/me/statement"})]})]}),n("form",{class:"panel",onSubmit:V(s),children:[n("h2",{children:a("open_a_book")}),n("div",{class:"fields",children:[n(P,{label:a("name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("thursday_club")})}),n(go,{})]}),n(nr,{on:!0}),n("p",{class:"soft",children:a("about_consent")}),n("button",{type:"submit",class:"primary",children:a("open_book")})]})]})}function qi(e){throw K(e,"not_found")?new Error(a("that_invite_link_does_not_work")):e}function bn({id:e,invite:t,joined:o,otherwise:r}){let s={...te({id:e}),header:{Invite:t}},{value:i,error:l}=I(()=>v(g.GET("/v1/books/{book}/invitation",{params:s})).catch(qi),[t]);async function _(p){await ve(p),await v(g.POST("/v1/books/{book}/members",{params:te({id:e}),body:{invite:t}})).catch(qi),o?.()}if(l&&r)return r;if(!i)return n(ie,{error:l});let c={count:i.members,currency:Se(i.currency),treasurer:L(i.treasurer_name)};return n("section",{class:"panel narrow",children:[n(D,{children:a("invitation_to_a_book",{name:L(i.name)})}),n("p",{children:[a("facts_of_a_book",c)," ",qt(i)," ",Ut(i.needs_consent)]}),n("p",{class:"soft",children:a("what_a_book_is")}),n("form",{class:"row end",onSubmit:V(_),children:[n(be,{}),n("button",{type:"submit",class:"primary",children:a("join_the_book")})]}),!x.get()&&n(k,{children:[n("h2",{children:a("played_here_before")}),n(gn,{})]})]})}var Jc=50;async function Po(e,t){let o=c=>Object.keys({...t,...c.amounts}).every(p=>t[p]===c.amounts[p]),[r,{items:s}]=await Promise.all([$o(e),So(e,{order:"newest",limit:Jc})]),i=s.find(c=>o(c)&&c.type!=="reversal"&&!c.reversed),l=r.some(o)?a("the_same_is_already_waiting"):i&&a("the_same_was_entered_on_time",{time:ue(i.at)}),_=js(`/books/${e.id}/`)?a("repeat_of_an_attempt"):a("counts_twice");return l&&n("p",{class:"trouble",children:[l," ",_]})}function Ui({book:e,ledger:t}){let[o,r]=C(!0),s=pt(e);async function i(l){let _={};for(let{player:m,display_name:h}of s){let[b,y]=["won","lost"].map(S=>l(`${S} ${m}`).replace(/^[0.,]+$/,""));if(b&&y)throw new Error(a("fill_in_what_name_won",{name:h}));(b||y)&&(_[m]=b?ot(b,e):-ot(y??"",e))}let c=Object.values(_).reduce((m,h)=>m+h,0);if(!Object.keys(_).length)throw new Error(a("fill_in_who_won"));if(c){let m={amount:_e(Math.abs(c),e),moreWon:c>0};throw new Error(a("wins_and_losses_differ",m))}let p=n(k,{children:[await Po(t,_),n("p",{children:[We({amounts:_},t.names,e),". ",wo(_,-1)]})]});if(!await O(a("propose_this"),p,a("propose_it")))return;let u={amounts:_,reason:l("reason"),played_at:l("played_at")||void 0},f=l("game")||void 0,d=await Bt(t,o?{kind:"result",game:f,...u}:{kind:"adjustment",...u});return Z(`books/${e.id}`),d}return n("form",{class:"panel narrow",onSubmit:V(i),children:[n("h2",{children:a("a_game_played_elsewhere")}),n("div",{class:"fields pairs",children:[n(P,{label:a("what_it_was"),children:n("select",{name:"game",onChange:l=>r(l.currentTarget.value!=="adjustment"),children:[Object.entries(G).map(([l,_])=>n("option",{value:l,children:_},l)),n("option",{value:"",children:a("another_game")}),n("option",{value:"adjustment",children:a("no_game")})]})}),n(P,{label:a("when"),children:n("input",{name:"played_at",type:"date"})})]}),n(P,{label:a("description"),children:n("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:a("at_annas_kitchen_table")})}),n("table",{class:"figures entry",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("in_unit",{unit:Se(e.currency)})}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("lost")})]})}),n("tbody",{children:s.map(({player:l,display_name:_})=>n("tr",{children:[n("th",{scope:"row",children:_}),["won","lost"].map(c=>n("td",{children:n("input",{name:`${c} ${l}`,"aria-label":a("won_or_lost_by",{name:_,way:c}),inputMode:"decimal"})},c))]},l))})]}),n("button",{type:"submit",class:"primary",children:a("propose")})]})}async function Bi(e,t){let o=We({...t,amounts:{}},e.names,e),r=await Po(e,{[t.from]:t.amount,[t.to]:-t.amount}),s=l=>n(k,{children:[r,n("p",{children:l})]});if(!e.mayEnter(t.to,t.from)){let l=a("counts_once_confirmed",{what:o,name:e.names[t.to]});return await O(a("ask_for_this_to_be_confirmed"),s(l),a("ask"))?Bt(e,{kind:"payment",...t}):null}if(!await O(a("record_this_payment"),s(`${o}.`),a("record_it")))return;let i=await v(g.POST("/v1/books/{book}/payments",{params:te(e),body:t}));return e.reload(),a("recorded_on_time",{time:ue(i.at),what:o})}async function Xc(e,t){let{names:o}=e,r={from:o[t.from],to:o[t.to],amount:_e(t.amount,e)},s=a("about_a_write_off",r);if(await O(a("write_off_this_debt"),s,a("write_it_off")))return await v(g.POST("/v1/books/{book}/write-offs",{params:te(e),body:t})),e.reload(),a("the_debt_is_written_off")}function sr({ledger:e}){let t=x.use()?.id,{names:o,transfers:r,deleted:s}=e,i=Object.keys(o).filter(f=>!s.includes(f)),l=r.find(({from:f,to:d})=>(f===t||d===t)&&i.includes(f)&&i.includes(d));async function _(f,d){let m=ot(f("amount"),e),h=await Bi(e,{from:f("from"),to:f("to"),amount:m,note:f("note")||void 0});return h&&d.reset(),h}let c=(f,d,m)=>n(P,{label:d,children:n("select",{name:f,children:i.toSorted((h,b)=>+(b===m)-+(h===m)).map(h=>n("option",{value:h,children:o[h]},h))})}),p=({from:f,to:d})=>e.proposals.reduce((m,h)=>m+(h.kind==="payment"&&h.from===f&&h.to===d?h.amount??0:0),0);function u(f){let{from:d,to:m}=f;if(s.includes(d)||s.includes(m))return(s.includes(m)?d===t||e.isTreasurer:e.mayEnter(m,d))?n("button",{type:"button",onClick:()=>A(()=>Xc(e,f)),children:a("write_off")}):n("span",{class:"tag",children:a("deleted_account")});let h={...f,amount:f.amount-p(f)};return h.amount<=0?n("span",{class:"tag",children:a("to_be_confirmed")}):(d===t||e.mayEnter(m,d))&&n("button",{type:"button",class:"primary",onClick:()=>A(()=>Bi(e,h)),children:d===t?a("i_have_paid"):a("mark_as_paid")})}return n("section",{class:"panel",children:[n("h2",{children:a("who_should_pay_whom")}),!r.length&&n("p",{role:"status",children:a("everybody_is_square")}),n("ul",{class:"list",children:r.map(f=>n("li",{class:"row spread",children:[n("span",{children:[X("from_pays_to_amount",{from:o[f.from],to:o[f.to],amount:n("strong",{children:_e(f.amount,e)})}),p(f)>0&&p(f)<f.amount&&n("small",{children:a("part_to_be_confirmed",{amount:_e(p(f),e)})})]}),u(f)]},f.from+f.to))}),i.length>1&&n(k,{children:[n("h3",{children:a("record_another_amount")}),n("form",{onSubmit:V(_),children:[n("div",{class:"fields pairs",children:[c("from",a("paid_by"),l?.from??i.find(f=>f!==t)),c("to",a("paid_to"),l?.to??t),n(P,{label:a("amount_in_unit",{unit:Se(e.currency)}),children:n("input",{name:"amount",inputMode:"decimal",required:!0})}),n(P,{label:a("note"),children:n("input",{name:"note",dir:"auto",maxLength:200,placeholder:a("optional")})})]}),n("button",{type:"submit",children:a("record_payment")})]})]})]})}function ir(e,t){let{disputed_line:o,display_names:r}=e;return o?a("to_undo_line",{line:vn(o),amounts:We(o,r,t)}):We(e,r,t)}function ji({proposal:e,ledger:t,state:o}){let{kind:r,game:s,played_at:i,reason:l,note:_,display_names:c,proposed_by:p,at:u}=e;return n("div",{children:[n("strong",{children:tr(r==="reversal"?"dispute":r,l??_)}),n("small",{children:[s&&G[s],i&&a("played_on_date",{date:kt(i)}),a("proposed_by",{name:c[p],time:ue(u)}),o].filter(Boolean).join(" \xB7 ")}),ir(e,t)]})}function lr({ledger:e}){let t=x.use()?.id??"",o=l=>Number(l.waiting_for.includes(t)),r=({id:l})=>({path:{book:e.id,proposal:l}});async function s(l){let _=_e(-(l.amounts[t]??0),e),c=l.kind==="payment"?a("you_confirm_that_you_got_cost",{cost:_}):a("it_costs_you_cost",{cost:_});if(!await O(a("approve_this"),`${ir(l,e)}. ${c}.`,a("approve_it")))return;let p=await v(g.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:r(l)}));return e.reload(),p.status==="open"?a("approved",{names:ko(p)}):a("it_is_entered_in_the_book")}async function i(l){let _=l.proposed_by===t,c=`${ir(l,e)}. ${a("it_will_not_be_entered")}`,p=a("withdraw_or_reject_it",{own:_});if(await O(a("withdraw_or_reject_this",{own:_}),c,p))return await v(g.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:r(l)})),e.reload(),a("it_will_not_be_entered")}return e.proposals.length?n("section",{class:"panel offer",children:[n("h2",{children:e.proposals.some(o)?a("waiting_for_you"):a("waiting_for_approval")}),n("ul",{class:"list",children:e.proposals.toSorted((l,_)=>o(_)-o(l)).map(l=>{let _=l.proposed_by===t?a("withdraw"):(l.amounts[t]??0)<0&&a("reject"),c=bo(l,e)||e.deleted.includes(l.proposed_by),p=c?a("cannot_be_entered"):o(l)&&l.waiting_for.length===1?a("waiting_for_you"):a("waits_for_names",{names:ko(l)});return n("li",{children:[n(ji,{proposal:l,ledger:e,state:p}),n("div",{class:"row",children:[!!o(l)&&!c&&n("button",{type:"button",class:"primary",onClick:()=>A(()=>s(l)),children:a("approve")}),_&&n("button",{type:"button",onClick:()=>A(()=>i(l)),children:_})]})]},l.id)})})]}):null}function eu({rejected_by:e,proposed_by:t,display_names:o}){return e?e===t?a("withdrawn"):a("rejected_by_name",{name:o[e]}):a("entered_in_another_way")}function _r({ledger:e}){let t=i=>v(g.GET("/v1/books/{book}/proposals",{params:{...te(e),query:{status:"rejected",limit:3,cursor:i}}})),{items:o,more:r,error:s}=Ue("rejected proposals",t,[e.proposals.length]);return o?.length?n("section",{class:"panel",children:[n("h2",{children:a("not_entered")}),n("ul",{class:"list",children:o.map(i=>n("li",{children:n(ji,{proposal:i,ledger:e,state:eu(i)})},i.id))}),n(ee,{more:r,children:a("show_earlier_proposals")})]}):n(H,{error:s})}var tu=2e3,nu={"":a("owed"),lines:a("lines"),game:a("add_a_game"),members:a("members"),audit:a("audit")};async function ou(e){let t=te({id:e}),o=await $o({id:e}),r=await v(g.GET("/v1/books/{book}",{params:t})).catch(oe("not_found"));return{proposals:o,book:r,own:r?void 0:(await rr({book:e})).books[0]}}function Gi({id:e,invite:t,view:o}){let r=x.use()?.id,{value:s,error:i,reload:l}=I(()=>ou(e),[e],tu),{book:_,own:c,proposals:p=[]}=s??{};if(_){let d=_.treasurer===r,m=d&&!_.needs_consent,h=T=>_.balances.some(({player:M,former:z})=>M===T&&z),b=(T,M)=>T===r||m&&M!==r&&!h(T),y=_.balances.filter(T=>T.deleted).map(T=>T.player),S={..._,names:Si(_),deleted:y,proposals:p,mayEnter:b,isTreasurer:d,reload:l};return n(au,{book:_,ledger:S,view:o})}if(!c)return t&&K(i,"not_found")?n(bn,{id:e,invite:t,joined:l}):n(ie,{error:i});let u=d=>d===r,f=n(ru,{own:c,ledger:{...c,id:e,closedForGood:!c.has_members,deleted:c.deleted_players,names:{[r??""]:L(x.get()?.name),...c.display_names},proposals:p,mayEnter:u,reload:l}});return t?n(bn,{id:e,invite:t,joined:l,otherwise:f},"again"):f}function au({book:e,ledger:t,view:o}){return n(k,{children:[n("div",{class:"bar",children:[n(D,{children:L(e.name)}),n("span",{class:"gap"}),n("a",{class:"button primary",href:N("new",{book:e.id}),children:a("new_table_in_this_book")})]}),n("nav",{class:"tabs","aria-label":a("this_book"),children:Object.entries(nu).map(([r,s])=>n("a",{href:N(`books/${e.id}`,{view:r||null}),"aria-current":r===o&&"page",children:s},r))}),e.treasurer&&t.deleted.includes(e.treasurer)&&n(Ei,{book:e,reload:t.reload}),o==="game"?n(Ui,{book:e,ledger:t}):o==="members"?n(xi,{book:e,reload:t.reload}):o==="lines"?n(Mo,{version:e.version,ledger:t}):o==="audit"?n(Ii,{book:e}):n(k,{children:[n(lr,{ledger:t}),n("div",{class:"columns",children:[e.balances.length>1&&n(sr,{ledger:t}),n(Ci,{book:e})]}),n(mt,{}),n(_r,{ledger:t}),n(Mo,{version:e.version,ledger:t})]})]})}var ru=({own:e,ledger:t})=>n(k,{children:[n("section",{class:"panel",children:[n(D,{children:L(e.name)}),n("p",{children:[e.has_members?a("you_are_no_longer"):a("this_book_is_closed")," ",Ie(e.outstanding,e,!0),"."]})]}),n(lr,{ledger:t}),e.transfers.length>0&&n(sr,{ledger:t}),n(_r,{ledger:t}),n(Mo,{version:e.outstanding,ledger:t})]});function Wi({query:e}){let t=x.use()?.id,o=["game","opponent","book","since","until"].flatMap(y=>e.get(y)?[[y,e.get(y)]]:[]),r=Object.fromEntries(o),s={...r,player:"me",status:"finished",tz:wt},i=y=>v(g.GET("/v1/tables",{params:{query:{...s,cursor:y}}})),{items:l,more:_,error:c}=Ue("games",i,[String(e)]),p=I(Ao,[]).value??[],[u,f]=C({});j(()=>{let y=(l??[]).flatMap(({seats:S})=>S.flatMap(T=>T&&!T.bot?[T]:[]));f(S=>({...S,...Object.fromEntries(y.map(T=>[T.player,T.display_name]))}))},[l]);let d=p.flatMap(({balances:y})=>y.map(S=>[S.player,S.display_name])),m=Object.entries({...Object.fromEntries(d),...u}).filter(([y])=>y!==t),h=y=>({value:r[y]??"",onChange:({currentTarget:S})=>location.replace(N("games",{...r,[y]:S.value||null}))}),b=(y,S,T)=>n(P,{label:S,children:n("select",{...h(y),children:[["",a("any")],...T].map(([M,z])=>n("option",{value:M,children:z},M))})});return n("section",{class:"panel",children:[n(D,{children:a("my_games")}),n("details",{open:o.length>0||innerWidth>600,children:[n("summary",{children:a("filters")}),n("div",{class:"fields pairs",children:[b("game",a("game"),Object.entries(G)),b("opponent",a("played_with"),m.toSorted((y,S)=>y[1].localeCompare(S[1]))),n(P,{label:a("from"),children:n("input",{type:"date",...h("since")})}),n(P,{label:a("until"),children:n("input",{type:"date",...h("until")})}),b("book",a("book"),p.map(({id:y,name:S})=>[y,L(S)]))]})]}),n(H,{error:c}),!c&&!l?.length&&n("p",{class:"soft",children:l?a("no_finished_game_fits"):a("loading")}),!c&&!!l?.length&&n(k,{children:[n("div",{class:"row end",children:n("button",{type:"button",onClick:()=>A(()=>Te(`v1/exports?${new URLSearchParams(s)}`)),children:a("download_them_all")})}),n("p",{class:"soft",children:a("press_a_game_to_replay_it")}),n("ul",{class:"list",children:l.map(y=>n(su,{table:y},y.id))}),n(ee,{more:_,children:a("show_earlier_games")})]})]})}function su({table:e}){let{id:t,name:o,game:r,stake:s,round:i,reason:l}=e,_=Et(e),c=je(e).find(({player:m})=>m===x.get()?.id),[p,u]=[c?.total??0,c?.won],f=_.length,d=u?a("i_won",{count:f}):f?a("others_won",{names:Ee(_),count:f}):a("no_winner",{reason:l});return n("li",{children:n("a",{href:N(`${i?"replays":"tables"}/${t}`),children:[n("span",{children:[n("strong",{children:[o&&`${L(o)}: `,G[r]]})," \xB7 ",d,n("small",{children:[je(e).map(m=>m.display_name).join(", ")," ","\xB7 ",ue(e.created_at)]})]}),c&&i>0&&n("span",{class:u?"tag gold":"tag",children:s?n($e,{amount:p*s.amount,currency:s.currency,sign:!0}):a("count_of_stakes",{figure:qe(p),count:Math.abs(p)})})]})})}var cr={D:"denari",C:"coppe",S:"spade",B:"bastoni"},Ro={chiamo:{means:a("chiamo_means")},mediatore:{means:a("mediatore_means")},solo:{means:a("solo_means")},solissimo:{means:a("solissimo_means")},arcisolissimo:{means:a("arcisolissimo_means")}},Io={solo:12,solissimo:16,arcisolissimo:18};function Lo(e,t){return e==="chiamo"?a("chiamo_pays"):e==="mediatore"?a("mediatore_pays"):String(3*{...Io,...t?.payouts}[e])}var at={knock:{name:a("signal_knock"),means:a("knock_means")},fly:{name:a("signal_fly"),means:a("fly_means")},stroke:{name:a("signal_stroke"),means:a("stroke_means")}},Oe=e=>a("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:cr[e.charAt(1)]});function Oo({score:e,round:t,options:o}){let r=e.deals+ +(e.rounds.at(-1)?.round!==t);return a("which_deal",{deal:r,deals:o.deals??0})}var Hi=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var ur="#2b2118",rt="#e9b62c",iu="#f6cfa6",lu={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},_u={D:()=>n(k,{children:[n("circle",{r:"16",fill:rt}),n("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),n("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),n("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>n(k,{children:[n("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:rt}),n("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),n("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:rt})]}),S:()=>n(k,{children:[n("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),n("path",{d:"M0-17V8","stroke-width":".6"}),n("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),n("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:rt}),n("circle",{cy:"20.5",r:"2.8",fill:rt})]}),B:()=>n("g",{transform:"rotate(12)",children:[n("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),n("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:rt,"stroke-width":".7"}),n("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},cu={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},Vi=({y:e})=>n(k,{children:[n("circle",{cx:"46",cy:e,r:"12",fill:iu}),n("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),uu={R:e=>n(k,{children:[n("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),n("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),n(Vi,{y:66}),n("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),n("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:rt})]}),C:e=>n(k,{children:[n("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),n("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),n("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),n("circle",{cx:"40",cy:"67",r:"1.8",fill:ur}),n("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>n(k,{children:[n("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:rt}),n("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),n("path",{d:"M30 98h32v5H30Z",fill:rt}),n(Vi,{y:66}),n("path",{d:"M43 72q3 2 6 0",fill:"none"}),n("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),n("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function Ne({card:e}){let[t,o]=[e.charAt(0),e.charAt(1)],r=lu[o]??ur,s=(c,p,u)=>n("g",{transform:`translate(${c} ${p}) scale(${u})`,children:_u[o]?.()},`${c} ${p}`),[i,...l]=cu[t]??[.72,79,92],_=n("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:r,stroke:"none",children:t==="1"?"A":t});return n("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":Oe(e),stroke:ur,"stroke-linejoin":"round",children:[n("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),uu[t]?.(r),l.flatMap((c,p)=>p%2?[]:[s(c,l[p+1]??0,i)]),_,s(14,40,.46),n("g",{transform:"rotate(180 50 80)",children:_})]})}var jt=({cards:e,label:t})=>n("figure",{class:"card-row",children:[n("figcaption",{children:t}),n("div",{children:e.map(o=>n(Ne,{card:o},o))})]});var du=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],mu=["#fbd9bd","#eebb93","#c98d61","#96603f"],pu={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},fu={buff:25,spell:160,trap:270};function No({id:e,kind:t}){let o=[...e].reduce((i,l)=>(i*31+l.charCodeAt(0))%1000003,7),r=t==="mei"?o%360:(fu[t]??0)+o%30,s=`hsl(${r} 62% 44%)`;return n("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[n("rect",{width:"100",height:"68",fill:`hsl(${r} 75% 86%)`}),n("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?n(k,{children:[n("path",{d:du[(o>>3)%4],fill:s}),n("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${r+150} 55% 38%)`}),n("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:mu[(o>>6)%4]}),n("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:s}),n("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),n("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):n("path",{d:pu[t],fill:s})]})}var hu=4e3;function Gt(){async function e(){let[{items:s},i]=await Promise.all([v(g.GET("/v1/seek-pools")),Ka()]),l=_=>_.waiting-i.filter(c=>dr(c,_)).length;return{mine:i,pools:s.map(_=>({..._,waiting:l(_)})).filter(({waiting:_})=>_>0)}}let{value:t,error:o,reload:r}=I(e,[],hu);return{...o?void 0:t,error:o,reload:r}}var Wt=(e=[])=>e.reduce((t,{waiting:o})=>t+o,0),Ct=({game:e,options:t,turn_seconds:o,rated:r})=>({game:e,options:t,turn_seconds:o,rated:r}),dr=(e,t)=>JSON.stringify(Ct(e))===JSON.stringify(Ct(t));var yu={day:86400,hour:3600,minute:60,second:1},gu=200;function mr(e){let[t,o]=Object.entries(yu).find(([,r])=>e%r===0)??["second",1];return new Intl.NumberFormat(ke,{style:"unit",unit:t,unitDisplay:"long"}).format(e/o)}function Mt({options:e,turn_seconds:t,rated:o}){let r=[o?a("rated"):a("casual")];return"deals"in e&&r.push(e.deals?a("count_of_deals",{count:e.deals}):a("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&r.push(a("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==gu&&r.push(a("at_most_turns_turns",{turns:e.max_turns})),"payouts"in e&&r.push(a("with_house_rules")),r.push(t?a("time_a_move",{time:mr(t)}):a("no_clock")),r.join(", ")}var pr=({table:{stake:e},count:t})=>e?n($e,{amount:t*e.amount,currency:e.currency}):a("count_of_stakes",{figure:t,count:t});function Ht({table:e}){let{payouts:t,signals:o}=e.game==="mediatore"?e.options:{};return n(k,{children:[n("p",{children:[Mt(e),"."]}),e.stake&&n("p",{children:X("table_for_stakes",{amount:n($e,{...e.stake})})}),e.rated&&n("p",{children:a("about_a_rated_table")}),t&&n("p",{children:a("house_rules",{solo:t.solo,solissimo:t.solissimo,arcisolissimo:t.arcisolissimo,signals:o})}),e.forfeit&&n("p",{class:"notices",children:X("about_the_forfeit",{amount:n(pr,{table:e,count:e.forfeit})})}),e.substitutes&&n("p",{children:a("about_substitutes")})]})}var vu=({options:e})=>n(k,{children:[n("p",{children:a("rules_of_the_deal")}),n("p",{children:a("rules_of_the_points")}),n("dl",{children:Object.entries(Ro).map(([t,{means:o}])=>n("div",{children:[n("dt",{children:[t,": ",Lo(t,e)]}),n("dd",{children:o})]},t))}),n("p",{children:a("rules_of_the_stakes")}),n("p",{children:a("rules_of_the_signals",{signals:e?.signals??!0})}),n("ul",{hidden:e?.signals===!1,children:Object.values(at).map(({name:t,means:o})=>n("li",{children:[n("b",{children:t}),": ",o]},t))})]}),bu=()=>n(k,{children:[n("p",{children:a("rules_of_the_duel")}),n("p",{children:a("rules_of_a_turn")}),n("p",{children:a("rules_of_a_battle")}),n("p",{children:a("rules_of_buffs")})]}),wn=({game:e,label:t,table:o})=>n(zt,{label:t,title:a("how_to_play_game",{game:G[e]}),children:n(Ae,{label:a("the_rules_of_game",{game:G[e]}),children:[e==="mei"?n(bu,{}):n(vu,{options:o?.game==="mediatore"?o.options:void 0}),o&&n(k,{children:[n("h3",{children:a("this_table")}),n(Ht,{table:o})]})]})});function de(e,t,o){let r={...t,invite:o,entropy:Ye(`entropy ${e} ${t.seat}`)};return v(g.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:r}))}function Yi(e,t){let o=Ye(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return ct.makeMove(e,t,{key:o}).catch(eo)}function zo(e,t,o){let r={...Me(e,t),query:{...o,text:!0}};return v(g.GET("/v1/tables/{table}/events",{params:r}))}function kn(e,t,o={}){return v(g.GET("/v1/tables/{table}",{params:{...Me(e,t),query:o}}))}var ge=e=>v(g.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function Fo(e,t){let{id:o,seats:r}=await v(g.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),s=e==="mei"?(await ge("starter")).decks:[];await de(o,{deck:t??s[Number.parseInt(o.slice(-4),16)%s.length]?.id});for(let i=1;i<r.length;i++)await de(o,{seat:i,bot:"strong"});Z(`tables/${o}`)}async function wu(e){await ve(e),await Fo(e("game"))}function Ki(){let e=x.use(),t=Le(e&&{player:"me",status:"playing",limit:100}),o=Le(e&&{player:"me",status:"waiting",limit:100}),r=Le(e&&{player:"me",status:"finished",limit:10}),s=Le(e&&{invited:"me",limit:10}),i=Le({status:"waiting",limit:30}),l=Le({status:"playing",limit:15}),_=Wt(Gt().pools),c=d=>Number(d.to_act.includes(d.you??-1)),p=t.items?.toSorted((d,m)=>c(m)-c(d)).concat(o.items??[],r.items??[]),u=i.items?.concat(l.items??[]).filter(({you:d,creator:m})=>d===null&&m!==e?.id),f=[s,t,o,i,l,r].find(({error:d})=>d)?.error;return n("div",{class:"lobby",children:[!!s.items?.length&&n("section",{class:"panel",children:[n("h2",{children:a("invitations")}),n(Ge,{tables:s.items,empty:""}),n(ee,{more:s.more,children:a("show_more_invitations")})]}),e&&n(Fi,{}),n("form",{class:"hero",onSubmit:V(wu),children:[n(D,{tab:p?.some(c)?`\u25B6 ${a("your_turn")}`:a("lobby"),children:e?a("welcome_name",{name:L(e.name)}):a("pull_up_a_chair")}),n("p",{children:a("two_card_games_against_friends")}),n(be,{}),n("div",{class:"games",children:["mediatore","mei"].map(d=>n("button",{type:"submit",name:"game",value:d,class:`game ${d}`,children:[n("span",{class:"fan","aria-hidden":"true",children:d==="mei"?["moneymei","lovemei","witchmei"].map(m=>n(No,{id:m,kind:"mei"},m)):["RC","1D","3S"].map(m=>n(Ne,{card:m},m))}),n("strong",{children:a("play_game",{game:G[d]})}),n("span",{children:d==="mei"?a("a_trading_card_duel_for_two"):a("tricks_and_secret_partners_for_four")})]},d))})]}),n("div",{class:"row centre",children:[n("a",{class:"button primary",href:"#/find",children:a("game_with_seekers",{title:a("find_players"),count:_})}),n("a",{class:"button primary",href:"#/new",children:a("new_table_with_friends")}),n(wn,{game:"mediatore",label:a("mediatore_rules")}),n(wn,{game:"mei",label:a("mei_rules")}),n("a",{class:"button quiet",href:"#/leaders",children:a("leaderboards")}),n("a",{class:"button quiet",href:"#/sets",children:a("design_cards")})]}),n(H,{error:f}),!!p?.length&&n(mt,{}),n("div",{class:"columns",hidden:!!f&&!p&&!u,children:[n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n("h2",{children:a("my_tables")}),e&&n("a",{href:"#/games",children:a("all_my_games")})]}),n(Ge,{tables:p,empty:a("you_have_not_sat_down_yet")}),n(ee,{more:t.more??o.more??r.more,children:a("show_more_of_my_tables")})]}),n("section",{class:"panel",children:[n("h2",{children:a("open_tables")}),n(Ge,{tables:u,empty:a("nobody_else_has_a_table_open")}),n("div",{class:"row",children:[n(ee,{more:i.more,children:a("show_more_to_join")}),n(ee,{more:l.more,children:a("show_more_to_watch")})]})]})]})]})}var hr=ne("mazzo.draft",[]),Do=()=>[hr.get()].flat(),Sn=e=>Do().find(({card_set:t})=>t===e);function Zi(e){return hr.use(),Sn(e)}var yr=({cards:e})=>Object.values(e).reduce((t,o)=>t+o,0),$n=(e,t)=>Object.keys({...e.cards,...t.cards}).every(o=>e.cards[o]===t.cards[o]),En=({id:e,etag:t,...o})=>({...o,untouched:!1}),qo=e=>a("name_of_a_copy",{name:[...e].slice(0,70).join("")}),At=e=>hr.set([e,...Do().filter(({card_set:t})=>t!==e.card_set)]);async function fr(e){return{...await v(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var Qi=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),Ji=e=>fr(g.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),Xi=e=>v(g.DELETE("/v1/decks/{deck}",{params:Qi(e)})).catch(oe("not_found"));async function Tn(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return fr(g.POST("/v1/decks",{body:t}));try{return await fr(g.PUT("/v1/decks/{deck}",{params:Qi(e),body:t}))}catch(o){if(K(o,"not_found"))return Tn(t);if(!K(o,"precondition_failed"))throw o;let r=a("it_was_saved_on_another"),s=await O(a("this_deck_has_changed"),r,a("replace_that_version"),a("keep_both"));return s===a("keep_both")?Tn({...t,name:qo(t.name)}):s?Tn({...e,etag:"*"}):void 0}}var Uo=()=>Qe(e=>v(g.GET("/v1/decks",{params:{query:{cursor:e}}}))),gr=()=>Qe(e=>v(g.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),Bo=({of:e,chosen:t})=>n(k,{children:e.map(({id:o,name:r})=>n("option",{value:o,selected:o===t||void 0,children:L(r)},o))});function jo({chosen:e}){async function t(){let[r,s,i]=await Promise.all([ge("starter"),gr(),Uo()]),_=[...new Set([e||"starter",...[...i,...Do()].map(({card_set:p})=>p)])].filter(p=>![{id:"starter"},r,...s].some(u=>u.id===p)),c=await Promise.all(_.map(p=>ge(p).catch(oe("not_found"))));return[...s,...c.flatMap(p=>p??[])].filter(({id:p})=>p!==r.id)}let o=I(t,[e]).value;return o?n(Bo,{of:[{id:"starter",name:a("starter")},...o],chosen:e}):n("option",{value:e||"starter",children:a("loading")})}function Go({set:e}){let t=x.use(),o=I(async()=>t?Uo():[],[t?.id]).value??[];return n(k,{children:[n(P,{label:a("your_deck"),children:n("select",{name:"deck",required:!0,children:n(Bo,{of:[...e.decks,...o.filter(r=>r.card_set===e.id)],chosen:Sn(e.id)?.id})})}),n("a",{href:N("decks",{set:e.id,back:location.hash.slice(2)}),children:a("build_a_deck")})]})}var ku=[1,2,3,4,5,6],Tu="2";function el({staked:e,endless:t,rated:o}){let[r,s]=C();return n(k,{children:[!t&&n(P,{label:a("forfeit_for_leaving_to_each"),children:n("select",{name:"forfeit",value:r??(e?Tu:""),onChange:i=>s(i.currentTarget.value),children:[n("option",{value:"",children:a("no_forfeit")}),ku.map(i=>n("option",{value:i,children:a("stakes_a_deal",{count:i})},i))]})}),!o&&n(k,{children:[n("label",{class:"check",children:[n("input",{type:"checkbox",name:"substitutes",defaultChecked:!0})," ",a("allow_substitutes")]}),n("details",{class:"house-rules",children:[n("summary",{children:a("house_rules_heading")}),n("div",{class:"fields pairs",children:Object.entries(Io).map(([i,l])=>n(P,{label:a("each_pays_for_contract",{contract:i}),children:n("input",{name:i,type:"number",min:1,max:18,defaultValue:String(l),required:!0})},i))}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"signals",defaultChecked:!0})," ",a("allow_signals")]})]})]})]})}function tl(e){let t={deals:e("deals")?Number(e("deals")):null,cappotto:e("cappotto")},o=Object.fromEntries(Object.keys(Io).map(r=>[r,Number(e(r))]));return e("rated")?t:{...t,payouts:o,signals:!!e("signals")}}function nl(e){let[t,o]=C(e.set?"mei":"mediatore"),[r,s]=C(e.book),i=I(Ao,[]).value,l=i?.find(({id:h})=>h===r),_=x.use()?.id??null,c=l?pt(l).filter(({player:h})=>h!==_):[],p=ho(),[u,f]=C({});function d({currentTarget:h}){let b=new FormData(h);f({staked:!!b.get("stake"),endless:b.get("deals")==="",rated:b.has("rated")})}async function m(h){let b=l?.currency??h("currency"),y=p?.get(b);if(y===void 0||!i)throw new Error(a("the_page_is_still_loading"));let S=t==="mei"?{card_set:h("card_set"),max_turns:Number(h("max_turns"))}:tl(h),T=c.map(({player:q})=>q).filter(h);if(T.length>(t==="mei"?1:3))throw new Error(a("that_is_more_players_than"));let M=h("stake")?ot(h("stake"),{currency:b,decimals:y}):0;if(l?.max_stake&&M>l.max_stake)throw new Error(a("a_stake_in_this_book",{amount:_e(l.max_stake,l)}));if(h("rated")&&(!(h("clock")||M)||t!=="mei"&&!h("deals")))throw new Error(a("rated_table_needs",{game:t}));let z={rated:!!h("rated"),game:t,options:S,forfeit:Number(h("forfeit"))||null,substitutes:!!h("substitutes"),stake:M?{amount:M,currency:b}:null,book:l?.id,name:h("name")||void 0,reserved:T.length?[_,...T]:void 0,turn_seconds:h("clock")?Number(h("clock")):void 0,visibility:h("visibility")},{id:E}=await v(g.POST("/v1/tables",{body:z}));t!=="mei"&&await de(E,{forfeit:z.forfeit}),Z(`tables/${E}`)}return n("form",{class:"panel narrow",onSubmit:V(m),onChange:d,onKeyUp:d,children:[n(D,{children:a("new_table")}),n("div",{class:"fields",children:[n(P,{label:a("game"),children:n("select",{value:t,onChange:h=>o(h.currentTarget.value),children:[n("option",{value:"mediatore",children:"Mediatore"}),n("option",{value:"mei",children:"Mei"})]})}),n(P,{label:a("who_can_find_it"),children:n("select",{name:"visibility",children:[n("option",{value:"private",children:a("only_with_the_link")}),n("option",{value:"public",children:a("anyone")})]})}),t==="mei"?n($u,{set:e.set}):n(Su,{}),n(P,{label:a("time_for_each_move"),children:n("select",{name:"clock",children:[n("option",{value:"",children:a("no_clock_unless_staked")}),[30,120,600,86400].map(h=>n("option",{value:h,children:mr(h)},h))]})}),n(P,{label:a("book"),children:n("select",{value:l?.id??"",onChange:h=>s(h.currentTarget.value),children:[n("option",{value:"",children:a("no_book_unless_staked")}),i?.map(({id:h,name:b,currency:y})=>n("option",{value:h,children:[L(b)," (",Se(y),")"]},h))]})}),n(P,{label:l?a("one_stake_is_worth_in",{unit:Se(l.currency)}):a("one_stake_is_worth"),children:n("input",{name:"stake",inputMode:"decimal",placeholder:a("nothing")})}),!l&&n(go,{}),n(P,{label:a("table_name"),children:n("input",{name:"name",dir:"auto",maxLength:80,placeholder:a("optional")})}),c.length>0&&n("fieldset",{children:[n("legend",{children:a("keep_seats_for")}),c.map(({player:h,display_name:b})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:h})," ",b]},h))]})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated"})," ",a("rated_with_no_house_bots")]}),t==="mediatore"&&n(el,{...u}),n("p",{class:"soft",children:a("mazzo_keeps_accounts_and_moves")}),n("button",{type:"submit",class:"primary",children:a("create_table")})]})}var Su=()=>n(k,{children:[n(P,{label:a("deals"),children:n("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:a("until_someone_leaves")})}),n(P,{label:a("taking_all_nine_tricks"),children:n("select",{name:"cappotto",children:[n("option",{value:"plus_two",children:a("adds_two_stakes")}),n("option",{value:"double",children:a("doubles_the_stakes")})]})})]}),$u=({set:e})=>n(k,{children:[n(P,{label:a("card_set"),children:n("select",{name:"card_set",children:n(jo,{chosen:e})})}),n(P,{label:a("turn_limit"),children:n("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function Vt({kind:e,attack:t,defense:o}){return e==="mei"?`${t} ATK \xB7 ${o} DEF`:e==="buff"?`+${t||o} ${t?"ATK":"DEF"}`:""}function Pt({card:e,now:t,down:o}){let r=(s,i)=>{let l=t?t[s]-(e[s]??0):0;return n("span",{children:[n("small",{children:i})," ",(t??e)[s],l>0?"\u2191":l<0?"\u2193":""," "]})};return n("span",{class:`mei-card ${e.kind} ${o?"down":""}`,children:[n(No,{id:e.id,kind:e.kind}),n("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?n("span",{class:"stats",children:[r("attack","ATK"),r("defense","DEF")]}):n(k,{children:[n("small",{class:"kind",children:[Vt(e)||a("spell_or_trap",{kind:e.kind}),n("span",{class:"details",children:[e.continuous&&`, ${a("continuous")}`,o&&`, ${a("face_down")}`," "]})]}),e.kind!=="buff"&&n("span",{class:"text",children:e.text})]})]})}var Eu={mei:"Mei",buff:a("buffs"),spell:a("spells"),trap:a("traps")};function ol({set:e,cards:t,onChange:o}){let r=i=>Object.hasOwn(t,i)?t[i]??0:0;function s(i,l){let _=Object.entries({...t,[i]:r(i)+l});o(Object.fromEntries(_.filter(([,c])=>c>0)))}return n(k,{children:Object.entries(Eu).map(([i,l])=>n("section",{hidden:!e.cards.some(_=>_.kind===i),children:[n("h2",{children:l}),n("ul",{class:"catalogue",children:e.cards.filter(_=>_.kind===i).map(_=>n("li",{class:r(_.id)?"chosen":"",children:[n(Pt,{card:_}),n("div",{class:"row spread",children:[n("button",{type:"button",class:"repeats","aria-label":a("one_name_fewer",{name:_.name}),disabled:!r(_.id),onClick:()=>s(_.id,-1),children:"\u2212"}),n("strong",{children:r(_.id)}),n("button",{type:"button",class:"repeats","aria-label":a("one_name_more",{name:_.name}),disabled:r(_.id)===e.max_copies,onClick:()=>s(_.id,1),children:"+"})]})]},_.id))})]},i))})}async function Wo(e,t){let{id:o}=await v(g.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await de(o,{seat:1,bot:"strong"}),t&&await de(o,{deck:t}),Z(`tables/${o}`)}var st=(e,t)=>e.cards.find(o=>o.id===t),xe=(e,t)=>L(st(e,t)?.name);var vr=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>a("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function Ho({of:e}){return e?.length?n("section",{class:"notices","aria-label":a("notices"),children:n("ul",{children:e.map(({place:t,reason:o})=>n("li",{children:[n("strong",{children:[vr(t),":"]})," ",o]},t+o))})}):null}var br=e=>/^(line|card) /.test(e);function wr([e,t],o){let r=e.startsWith("cards.")&&xe(o,e.slice(6)),s=br(e)?vr(e):r;return`${s?`${s}: `:""}${t.join(" ")}`}function al({set:e,deck:t,take:o}){let[r,s]=C(""),[i,l]=C(),_=me(null);j(()=>{i&&_.current?.scrollIntoView({block:"nearest"})},[i]);async function c(){let m={body:r,bodySerializer:String,headers:{"Content-Type":"text/plain"}},h=await v(g.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...m}));if(!(Object.keys(h.cards).length&&!await o(h.cards))&&(l({...h,list:r}),!Object.keys(h.errors).length))return a("the_list_is_read")}let p=i&&!Object.keys(i.cards).length,u=Object.entries(i?.errors??{}),f=m=>!br(m)&&!p&&!$n(t,{...t,cards:i?.cards??{}});function d(){return i?.list!==r?a("the_list_has_changed_since"):p?a("no_card_in_that_list"):u.some(([m])=>br(m))?a("only_part_of_the_list"):a("every_line_is_read_but")}return n("form",{onSubmit:V(c),children:[n(P,{label:a("or_paste_a_list"),children:n("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:m=>{s(m.currentTarget.value),Je()}})}),n("button",{type:"submit",children:a("read_the_list")}),n("div",{ref:_,role:"status",class:"findings-of-a-list",children:[u.length>0&&n("div",{class:u.every(([m])=>f(m))?"trouble outdated":"trouble",children:[n("strong",{children:d()}),u.map(m=>n("p",{class:f(m[0])?"outdated":"",children:wr(m,e)},m[0])),!!i?.more_errors&&n("p",{children:a("and_count_more",{count:i.more_errors})})]}),n(Ho,{of:i?.notices})]})]})}var xu=5e3;function rl({setId:e,back:t}){let o=I(()=>ge(e),[e]);return o.value?n(Mu,{set:o.value,back:t},o.value.id):n(ie,{error:o.error})}function Cu(e){let t=`${e.id} ${e.etag}`,{value:o}=I(async()=>({key:t,decks:await Uo()}),[t],xu),r=o?.decks.find(({id:i})=>i===e.id);function s(){return e.id?o?.key!==t?e.untouched?"saved":"edited":r?r.name===e.name&&$n(r,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:o?.decks??[],original:r,state:s()}}function Mu({set:e,back:t}){let o={card_set:e.id,name:a("my_deck"),cards:{},untouched:!0},r=Zi(e.id)??o,{decks:s,original:i,state:l}=Cu(r),[_,c]=C(0),p=L(i?.name??r.name);function u(E){At({...r,...E,untouched:!1}),Je()}async function f(E){let q=E===r&&r.id?l==="saved"||l==="changed":E?.untouched;return!E||q||!yr(E)?!0:!!await O(a("replace_your_unsaved_deck"),a("your_changes_to_name_will",{name:L(E.name)}),a("replace_it"))}async function d(E){await f(Sn(E.card_set))&&(At(E),c(_+1),E.card_set!==e.id&&Z("decks",{set:E.card_set,back:t}))}async function m(E){let q=e.decks.find(B=>B.id===E);E&&await d(q?{...o,name:qo(q.name),cards:q.cards}:await Ji(E))}async function h(E){if(!i)return await f(r)?(At(En({...r,cards:E})),!0):!1;let[q,B]=[a("start_a_new_deck"),a("change_this_deck")],F=a("list_for_a_saved_deck",{name:p,edited:l==="edited"}),w=await O(a("which_deck_is_this_list_for"),F,B,q);return w&&At({...w===B?r:o,cards:E,untouched:!1}),!!w}async function b(E){let q=await Tn(E).catch(B=>{throw K(B,"invalid_deck")?new Error(Object.entries(B.problem.errors??{}).map(F=>wr(F,e)).join(" ")):B});if(q)return At(q),a("saved")}async function y(){if(!i||i.name===r.name||$n(i,r))return b(r);let[E,q]=[a("overwrite_it"),a("keep_both")],B=a("both_the_name",{name:p}),F=await O(a("overwrite_the_saved_deck"),B,E,q);if(F)return b(F===E?r:En(r))}async function S(){let E={label:a("name_of_the_new_deck"),maxLength:80,value:r.name===i?.name?qo(r.name):r.name},q=a("deck_stays",{name:p}),B=await ao(a("save_as_a_new_deck"),q,a("save_it"),E);if(B!==void 0)return b(En({...r,name:B}))}async function T(){if(await O(a("delete_this_deck"),a("name_leaves_your_saved_decks",{name:p}),a("delete_it")))return await Xi(r),At(En(r)),a("deleted")}let M=(E,q)=>n("button",{type:"button",onClick:()=>A(q),children:E}),z=(E,q)=>q.length>0&&n("optgroup",{label:E,children:n(Bo,{of:q})});return n("div",{class:"builder",children:[n("section",{class:"panel sticky","aria-label":a("this_deck"),children:[n("div",{role:"status",children:[n("strong",{children:a("size_of_a_deck",{count:yr(r)})})," ",n("small",{children:a("legal_deck_sizes")}),n("small",{class:"state",children:a("state_of_a_deck",{state:l,name:p})})]}),n("button",{type:"button",class:"primary",onClick:()=>A(y),children:a("save_deck")}),t&&n("a",{class:"button",href:`#/${t}`,children:a("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n(D,{children:a("deck_builder")}),n("a",{href:"#/sets",children:a("design_cards")})]}),n("div",{class:"fields",children:[n(P,{label:a("card_set"),children:n("select",{onChange:E=>Z("decks",{set:E.currentTarget.value,back:t}),children:n(jo,{chosen:e.id})})}),n(P,{label:a("open_a_deck"),children:n("select",{onChange:({currentTarget:E})=>A(()=>m(E.value)).then(()=>E.value=""),children:[n("option",{value:"",children:a("choose")}),z(a("my_decks"),s.filter(({card_set:E})=>E===e.id)),z(a("my_decks_of_other_sets"),s.filter(({card_set:E})=>E!==e.id)),z(a("copy_a_ready_made_deck"),e.decks)]})}),n(P,{label:a("deck_name"),children:n("input",{value:r.name,dir:"auto",maxLength:80,onInput:E=>u({name:E.currentTarget.value})})})]}),n("p",{class:"row",children:[M(a("new"),()=>d(o)),i&&M(a("save_as"),S),i&&M(a("delete"),T),l==="changed"&&M(a("open_the_newer_version"),()=>m(r.id??"")),l==="saved"&&!t&&M(a("duel_a_bot_with_it"),()=>Wo(e.id,r.id))]}),n(al,{set:e,deck:r,take:h},_)]}),s.length>0&&n(mt,{}),n(ol,{set:e,cards:r.cards,onChange:E=>u({cards:E})})]})}var Vo=({games:e,provisional:t})=>a("rated_games",{games:e,provisional:t}),Yt=({rating:e,provisional:t})=>n("strong",{class:"rating",children:[e,t&&n("abbr",{title:a("provisional"),children:"?"})]});var sl=e=>e?{}:{provisional:"false"};function il({game:e}){let t=x.use(),o=co().query.get("provisional")!=="false",r=_=>v(g.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:_,limit:50,provisional:o}}})),{items:s,more:i,error:l}=Ue("leaders",r,[e,o]);return n("div",{class:"narrow",children:[n(D,{children:a("leaderboards")}),n("nav",{class:"tabs","aria-label":a("games"),children:Object.entries(G).map(([_,c])=>n("a",{href:N(`leaders/${_}`,sl(o)),"aria-current":_===e?"page":void 0,children:c},_))}),n("section",{class:"panel",children:[n("label",{class:"check",children:[n("input",{type:"checkbox",checked:o,onChange:()=>Z(`leaders/${e}`,sl(!o))}),a("show_provisional_ratings")]}),n("p",{class:"soft",children:a("a_rating_is_provisional")}),n(H,{error:l}),s?.length===0&&n("p",{class:"soft",children:o?a("nobody_has_finished_a_rated",{game:G[e]}):a("nobody_has_an_established_rating",{game:G[e]})}),n("ol",{class:"list",children:s?.map((_,c)=>n("li",{children:n("a",{href:N(`players/${_.player}`),children:[n("span",{children:[n("strong",{children:[c+1,". ",_.display_name]})," ",_.player===t?.id&&n("span",{class:"tag gold",children:a("you")}),n("small",{children:Vo(_)})]}),n(Yt,{..._})]})},_.player))}),n("div",{class:"row",children:[n(ee,{more:i,children:a("show_more_players")}),n("a",{class:"button primary",href:"#/find",children:a("find_players")}),t&&n("a",{class:"button",href:N(`players/${t.id}`),children:a("my_profile")})]})]})]})}var[xn,kr,Au,Pu]=[42,250,10,100];function ll({player:e}){let t=()=>v(g.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:o,error:r}=I(t,[e]),s=Le({player:e,status:"finished",limit:10});return o?n("section",{class:"panel narrow",children:[n(D,{children:L(o.name)}),!o.ratings.length&&n("p",{class:"soft",children:a("no_rated_game_yet")}),o.ratings.map(i=>n(Ru,{player:e,rating:i},i.game)),n("h2",{children:a("recent_games")}),n(Ge,{tables:s.items,empty:a("none_that_you_can_see")}),n("div",{class:"row",children:[n(ee,{more:s.more,children:a("show_more_games")}),n("a",{class:"button",href:N(`leaders/${o.ratings[0]?.game??""}`),children:a("leaderboards")})]})]}):n(ie,{error:r})}function Ru({player:e,rating:t}){let o={path:{player:e,game:t.game},query:{limit:100}},r=I(()=>v(g.GET("/v1/players/{player}/ratings/{game}",{params:o})),[e]).value;return n(k,{children:[n("h2",{children:G[t.game]}),n("p",{children:X("rating_from_games",{rating:n(Yt,{...t}),games:Vo(t)})}),r&&n(Iu,{changes:r.items.toReversed()})]})}function Iu({changes:e}){let[t,o]=[e[0],e.at(-1)];if(!t||!o)return null;let r=t.rating-t.change,s=[r,...e.map(({rating:u})=>u)],[i,l]=[Math.min(...s)-20,Math.max(...s)+20],_=u=>xn+kr*u/e.length,c=u=>Au+Pu*(l-u)/(l-i),p=a("the_rating_went_from_start",{start:r,rating:o.rating,change:qe(o.change)});return n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":p,children:[[i,l].map(u=>n("g",{children:[n("path",{d:`M${xn} ${c(u)}h${kr}`,stroke:"#d9cdb4"}),n("text",{x:xn-5,y:c(u)+4,"text-anchor":"end","font-size":"11",children:u})]},u)),n("polyline",{points:s.map((u,f)=>`${_(f)},${c(u)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),n("text",{x:xn,y:"126","font-size":"11",children:kt(t.at)}),n("text",{x:xn+kr,y:"126","text-anchor":"end","font-size":"11",children:kt(o.at)})]})}var Lu=2e4,Tr=Ce(null);function _l(e){async function t(){let o=performance.now(),{now:r}=await v(g.GET("/v1/time")),s=performance.now(),[i,l]=[Date.parse(r)-s,Date.parse(r)-o];Tr.set(Math.min(Math.max(Tr.get()??i,i),l))}I(async()=>e&&t(),[e],Lu)}function Cn(e){let t=Tr.use(),[,o]=C(0);return j(()=>{let r=e?setInterval(()=>o(performance.now()),500):0;return()=>clearInterval(r)},[e]),e&&t!==null?Date.parse(e)-performance.now()-t:void 0}function Kt({deadline:e}){let t=Cn(e);if(t===void 0)return null;let o=Math.max(0,Math.floor(t/1e3)),r=o>=3600?a("hours_left",{hours:Math.floor(o/3600)}):`${Math.floor(o/60)}:${String(o%60).padStart(2,"0")}`;return n("span",{role:"timer",class:o<=10?"tag urgent":"tag",children:r})}var fe=(e,t)=>e.seats[t??-1]?.display_name??a("free_seat"),Yo=(e,t)=>[...new Set([...e.replaced.filter(o=>o.seat===t).map(o=>o.display_name),fe(e,t)])].join(" / "),Ko=e=>e.open_seats.length?a("waiting_for_a_substitute"):a("waiting_for_names",{names:Ee(e.to_act.map(t=>e.seats[t]))}),Zt=({turn_seconds:e,substitutes:t})=>e?t?a("ready_warning_with_substitutes"):a("ready_warning"):"";function Zo(e){let{table:t,seat:o,live:r,children:s}=e,i=t.to_act.includes(o);return n("div",{class:i?"player to-act":"player",children:[n("strong",{children:[i&&n("span",{"aria-hidden":"true",children:"\u25B8"}),n(ro,{of:fe(t,o)})]}),n("span",{class:"tags",children:[t.seats[o]?.left&&n("span",{class:"tag",children:a("absent")}),t.pause_asked_by.includes(o)&&!t.paused&&n("span",{class:"tag gold",children:a("tag_for_a_pause")}),s,r&&i&&t.deadline&&n(Kt,{deadline:t.deadline})]})]})}var Qo=({urgent:e,children:t})=>n("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),Jo=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&n("p",{class:"via",children:a("name_plays_through_application_which",{name:t.display_name,application:L(t.application)})},t.player));var Ou=20,Nu=1e3,Xo=({of:e})=>n(k,{children:[...e.entries()].map(([t,o])=>n("td",{children:qe(o)},t))});function zu(e,t){let o=e.score.rounds,r=o[0]??{round:1,version:0},[s,i]=C(!1),[l,_]=C([]),c=s&&(l.at(-1)?.version??0)<r.version,{error:p}=I(async()=>{if(!c)return;let f={...Me(e.id,t),query:{limit:Nu}},d=await v(g.GET("/v1/tables/{table}/score",{params:f,fetch:Ze}));"rounds"in d&&_(d.rounds)},[c]),u=!s&&o.length===Ou&&r.round>1?()=>i(!0):void 0;return{deals:[...l.filter(({version:f})=>f<r.version),...o],more:u,error:p}}function ea({table:e,invite:t}){let{totals:o,forfeit:r}=e.score,{deals:s,more:i,error:l}=zu(e,t),_=e.options.deals,c=(d=1/0)=>[...o.keys()].map(m=>e.replaced.find(h=>h.seat===m&&h.last_round>=d)?.display_name??fe(e,m)),p=d=>n("tr",{class:"line-up",children:[n("th",{scope:"col",children:a("deal")}),[...c(d).entries()].map(([m,h])=>n("th",{scope:"col",children:n(ro,{of:h})},m))]}),u=je({...e.score,...e}),f=e.replaced.length>0;return n("section",{class:"panel",children:[n("h2",{children:a("score_heading",{count:_??0})}),n(ee,{more:i,children:a("show_earlier_deals")}),n(H,{error:l}),n(Ae,{label:a("the_score_sheet"),children:n("table",{class:"figures sheet",children:[n("thead",{children:p(s[0]?.round)}),n("tbody",{children:[s.map(({round:d,contract:m,stakes:h},b)=>n(k,{children:[b>0&&String(c(d))!==String(c(s[b-1]?.round))&&p(d),n("tr",{children:[n("th",{scope:"row",children:n("a",{href:N(`replays/${e.id}`,{round:d}),children:[e.score.deals-s.length+b+1," ",n("small",{children:m})]})}),n(Xo,{of:h})]})]},d)),r&&!f&&n("tr",{children:[n("th",{scope:"row",children:a("forfeit")}),n(Xo,{of:r.stakes})]})]}),n("tfoot",{hidden:f,children:n("tr",{children:[n("th",{scope:"row",children:a("total")}),n(Xo,{of:o})]})})]})}),f&&n("table",{class:"figures by-player",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("name")}),r&&n("th",{scope:"col",children:a("forfeit")}),n("th",{scope:"col",children:a("total")})]})}),n("tbody",{children:u.map(({player:d,display_name:m,total:h})=>n("tr",{children:[n("th",{scope:"row",children:m}),n(Xo,{of:r?[r.by_player[d]??0,h]:[h]})]},d))})]})]})}var Sr=150,cl=50;async function Fu({id:e,invite:t,seats:o},r){let s=await Promise.all((o??[void 0]).map(i=>zo(e,t,{after:r,limit:Sr+cl,seat:i})));return(s[0]?.events??[]).map((i,l)=>"data"in i&&"seat"in i.data&&s[i.data.seat]?.events[l]||i)}function ta(e,t,o=[]){let r=He(()=>new Map,[e.history,String(e.seats)]),[s,i]=C(Sr);for(let p of o)r.set(p.version,p);let l=Array.from({length:Math.min(s,t)},(p,u)=>t-u).reverse(),{error:_}=I(async()=>{for(let p of l)if(!r.has(p)){for(let u of await Fu(e,p-1-(p-1)%cl))r.set(u.version,u);if(!r.has(p))return}},[r,t,s]);return{events:l.flatMap(p=>r.get(p)??[]),error:_,more:t>s?()=>i(s+Sr):void 0}}var na=(e,...t)=>t.flatMap(o=>e.findLast(r=>r.type===o)?.text??[]).join(" ");var Du=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,qu=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,Uu=(e,t)=>e.findLast(({cause:o})=>t!==null&&o?.seat===t)?.cause?.by==="clock";function oa(e,t){let o=[],r=!0;for(let{type:s,text:i,cause:l}of e.toReversed()){let _=qu.test(s)||l?.by==="clock",c=s==="attack_declared"&&o.length;if(i&&!c&&(_||r&&!Du.test(s))&&o.unshift(i),r&&=!(l&&o.length),!r&&l&&(t===null||l.seat===t))break}return o.join(" ")}function aa({table:e,events:t,live:o,children:r}){let s=o&&e.status==="playing";return n("div",{class:s?"banner live":"banner",children:[n(Ae,{label:a("the_last_move"),children:n("p",{children:[r," ",s&&Uu(t,e.you)&&n("b",{children:a("my_time_ran_out")})]})}),s&&n(Fa,{})]})}var Bu=(e,t)=>e.slice(0,t).some(({type:o})=>o==="seat_opened"),ra=({events:e,more:t,error:o,linkTo:r,children:s})=>n("section",{class:"panel log",children:[n("div",{class:"row spread",children:[n("h2",{children:a("moves")}),s]}),n(H,{error:o}),n(Ae,{label:a("the_moves_so_far"),children:n("div",{role:"log",children:e.map(({version:i,type:l,text:_},c)=>_&&(l!=="player_seated"||Bu(e,c))&&n("p",{children:r?n("a",{href:r(i),children:_}):_},i))})}),n(ee,{more:t,children:a("show_earlier_moves")})]});function ul({calls:e,move:t}){let[o,r]=C(e[0]?.card.charAt(1));async function s(i){let l=n("div",{class:"called",children:n(Ne,{card:i.card})});await O(a("call_this_card",{card:Oe(i.card)}),l,a("call_it"))&&t(i)}return n("div",{class:"choices calls",children:[n("div",{children:Object.entries(cr).map(([i,l])=>n("button",{type:"button",class:i===o?"primary":"quiet","aria-pressed":i===o,onClick:()=>r(i),children:l},i))}),n("div",{class:"cards",children:e.filter(({card:i})=>i.charAt(1)===o).map(i=>n("button",{type:"button",onClick:()=>s(i),children:n(Ne,{card:i.card})},i.card))})]})}var dl=4,ml=a("high_to_low"),pl=({field:e})=>e.trick[0]?.card.charAt(1),$r=e=>a("name_of_a_suit",{suit:e});function sa(e){let{field:t,hand:o}=e,r=pl(e);if(!e.legal_moves.length)return Ko(e);switch(t.phase){case"cut":return a("cut_the_deck_before_the_deal");case"bid":return a("bid_if_you_can_take");case"call":return t.contract==="chiamo"?a("call_a_partner"):a("call_a_card");case"discard":{let s=dl-(o?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&s===dl?a("discard_alone",{count:s}):a("discard",{count:s})}case"give":return a("give_name_one_card",{name:fe(e,t.giver)});case"play":return r?o?.cards.some(s=>s.endsWith(r))?a("follow_suit",{suit:$r(r),order:ml}):a("you_have_no_suit_so",{suit:$r(r)}):a("you_lead",{order:ml});default:return`${a("ready_for_a_deal",{round:e.round})} ${Zt(e)}`}}function fl(e,t,o){let r=pl(e);return e.legal_moves.length?e.field.phase!=="play"?a("no_card_is_played_yet",{prompt:sa(e)}):r?a("the_card_cannot_be_played",{card:Oe(t),suit:$r(r)}):a("a_signal_must_be_true",{signal:o&&at[o].means,card:Oe(t)}):a("not_your_turn",{prompt:sa(e)})}function hl({table:e,move:t}){let o=e.legal_moves,[r,s]=C(),[i,l]=C(),_=[...new Set(o.flatMap(d=>d.type==="play"&&d.signal?[d.signal]:[]))],c=d=>o.find(m=>"card"in m&&m.card===d&&(m.type!=="play"||(m.signal??void 0)===r)),p=t&&e.status==="playing",u=o.length>0&&["discard","give"].includes(e.field.phase),f=i&&c(i);return n(k,{children:[p&&n(Qo,{urgent:o.length>0,children:i&&!c(i)?fl(e,i,r):sa(e)}),p&&o.length>0&&!u&&e.field.phase!=="play"&&n(ju,{table:e,move:t}),u&&n("div",{class:"choices",children:n("button",{type:"button",class:f?"primary":"quiet",disabled:!f,onClick:()=>f&&t?.(f),children:f?a("part_with_a_card",{phase:e.field.phase,card:Oe(i)}):a("pick_a_card_in_your_hand")})}),_.length>0&&n("div",{class:"choices",children:n("select",{"aria-label":a("signal_with_your_lead"),onChange:d=>s(d.currentTarget.value||void 0),children:[n("option",{value:"",children:a("no_signal_to_the_others_optional")}),_.map(d=>n("option",{value:d,children:[at[d].name,": ",at[d].means]},d))]})}),n("fieldset",{class:o.some(d=>"card"in d&&d.type!=="call")?"hand choosing":"hand",children:[n("legend",{class:"unseen",children:a("hand")}),e.hand?.cards.map(d=>{let m=c(d);return n("button",{type:"button",disabled:!p,"aria-disabled":!m,"aria-pressed":u?d===i:void 0,onClick:()=>m&&!u?t?.(m):l(d),children:n(Ne,{card:d})},d)})]})]})}function ju({table:e,move:t}){let o=e.legal_moves,[r,s]=C(Math.floor(o.length/2)),i=o[r];if(i?.type==="cut")return n("div",{class:"choices",children:[n("input",{type:"range","aria-label":a("where_to_cut"),"aria-valuetext":a("size_of_a_deck",{count:i.at}),max:o.length-1,value:r,onInput:_=>s(_.currentTarget.valueAsNumber)}),n("button",{type:"button",class:"primary",onClick:()=>t(i),children:a("cut_at_at",{at:i.at})})]});let l=o.filter(_=>_.type==="call");return l.length?n(ul,{calls:l,move:t}):n("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:o.map(_=>_.type==="bid"?n("button",{type:"button",class:"bid",onClick:()=>t(_),children:[n("span",{children:_.contract})," ",n("small",{children:a("wins_or_loses_pays",{pays:Lo(_.contract,e.options)})})," ",n("small",{children:Ro[_.contract].means})]},_.contract):n("button",{type:"button",class:"primary",onClick:()=>t(_),children:_.type==="pass"?a("pass"):a("ready")},_.type))})}var Gu=["south","east","north","west"];function yl({table:e,events:t,open:o,move:r}){let{field:s,hand:i}=e,l=d=>Gu[(d-(e.you??0)+4)%4],_=s.tricks.at(-1),[c,p]=s.trick.length?[s.trick,null]:[_?.cards??[],_?.winner],u=e.score.rounds.at(-1)?.round===e.round,f=(o??[e]).map(d=>d.hand?.monte).find(d=>d?.length);return n("section",{class:`board mediatore ${e.legal_moves.length?`to-${s.phase}`:""}`,"aria-label":a("the_card_table"),children:[n("div",{class:"felt",children:[[0,1,2,3].map(d=>n("div",{class:`seat ${l(d)}`,children:[n(Zo,{table:e,seat:d,live:!!r,children:n(Wu,{table:e,seat:d})}),d!==e.you&&n(Hu,{count:s.hand_sizes[d]??0,cards:o?.[d]?.hand?.cards})]},d)),n("div",{class:"middle",children:[c.map(({seat:d,card:m,signal:h})=>n("figure",{class:`played ${l(d)} ${d===p?"takes":""}`,children:[n(Ne,{card:m}),n("figcaption",{children:[n("span",{class:"unseen",children:[fe(e,d)," "]}),d===p?n("span",{class:"tag urgent",children:a("takes_it")}):h&&n("span",{class:"tag",children:at[h].name})]})]},m)),!c.length&&s.shown_monte&&n(jt,{cards:s.shown_monte,label:a("the_monte_shown")}),!c.length&&!s.shown_monte&&n("div",{class:"pile",children:[n("span",{class:"back"}),s.hand_sizes.some(Boolean)?a("monte"):a("deck")]})]})]}),n(aa,{table:e,events:t,live:!!r,children:u?n("strong",{children:na(t,"deal_scored","round_settled")}):oa(t,e.you)}),n(hl,{table:e,move:r},e.decision),n("div",{class:"asides",children:[s.called&&n(jt,{cards:[s.called],label:a("called",{card:Oe(s.called)})}),!s.tricks.length&&i?.taken&&!s.shown_monte&&n(jt,{cards:i.taken,label:a("from_the_monte")}),f&&n(jt,{cards:f,label:a("in_the_monte")}),_&&s.trick.length>0&&n(jt,{cards:_.cards.map(({card:d})=>d),label:a("last_trick",{name:fe(e,_.winner)})})]})]})}function Wu({table:e,seat:t}){let{field:o,score:r}=e,s=o.phase==="bid"?o.bids.findLast(i=>i.seat===t):null;return n(k,{children:[o.dealer===t&&o.phase!=="play"&&n("span",{class:"tag",children:a("dealer")}),s&&n("span",{class:s.contract?"tag gold":"tag",children:s.contract??a("pass")}),o.bidder===t&&n("span",{class:"tag gold",children:o.contract}),o.partner===t&&n("span",{class:"tag gold",children:a("partner")}),o.giver===t&&n("span",{class:"tag",children:a("giver")}),o.tricks.length>0&&n("span",{class:"tag",children:[Hi(r.thirds[t]??0)," ",a("points_in_short")]})]})}var Hu=({count:e,cards:t})=>t?n("div",{class:"held open",children:t.map(o=>n(Ne,{card:o},o))}):n("div",{class:"held",role:"img","aria-label":a("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(o=>n("span",{class:"back"},o))});function gl(e,t){let o=e.you??0,r=e.field.sides,s=(_,c,p)=>({at:`${_} ${c} ${p}`,target:xe(t,r[_]?.[c][p]?.card)||a("the_face_down_card")});function i(_,c,p){if(p==null)return{verb:_};if(typeof p=="string")return{verb:_,target:xe(t,p)};let u=st(t,c)?.effects?.find(({side:f,zone:d})=>f??d);return{verb:_,...s(u?.side==="own"?o:1-o,u?.zone??"mei",p)}}function l(_){switch(_.type){case"summon":return{from:`hand ${_.card}`,verb:a("summon"),at:`${o} mei ${_.slot}`};case"buff":return{from:`hand ${_.card}`,verb:a("play_a_buff",{face:_.face}),...s(o,"mei",_.slot)};case"set":return{from:`hand ${_.card}`,verb:a("set_face_down"),at:`${o} spell ${_.slot}`};case"cast":return{from:`hand ${_.card}`,...i(a("cast"),_.card,_.target)};case"activate":{let c=r[o]?.spell[_.slot]?.card;return{from:`${o} spell ${_.slot}`,...i(a("activate"),c,_.target)}}case"attack":{let c=`${o} mei ${_.slot}`;return _.target===null?{from:c,verb:a("attack_directly")}:{from:c,verb:a("attack"),...s(1-o,"mei",_.target)}}case"throw":return{verb:a("shape",{shape:_.shape})};default:return{verb:{end_turn:a("end_turn"),pass:a("let_the_battle_happen"),ready:a("ready")}[_.type]}}}return e.legal_moves.map(_=>({move:_,...l(_)}))}function vl(e){let t=({at:o,target:r})=>r&&(o??r);return e.filter((o,r)=>e.findIndex(s=>t(s)===t(o))===r)}var bl=2,Vu=2;function wl(e,t){let{phase:o,attack:r,sides:s,summoned:i,spells_played:l,turn:_}=e.field,c=(...f)=>e.legal_moves.some(({type:d})=>f.includes(d));if(!e.legal_moves.length)return Ko(e);if(o==="ready")return`${a("ready_for_the_duel")} ${Zt(e)}`;if(o==="throw")return a("throw_first");if(r){let[f,d]=[s[r.seat]?.mei[r.slot],s[1-r.seat]?.mei[r.target??-1]],m={attacker:xe(t,f?.card),attack:f?.attack},h=d?a("attack_on_my_mei",{...m,target:xe(t,d.card),defense:d.defense}):a("attack_on_me",m),b=c("activate")?a("pick_a_marked_face_down"):a("no_face_down_card");return`${h} ${b}`}if(!c("end_turn"))return a("summon_first");let p=bl-l,u=[!i&&c("summon")&&a("may_summon"),c("buff")&&a("play_buffs"),c("cast","set")&&a("may_play_spells",{count:p}),c("activate")&&a("use_a_set_card"),c("attack")&&a("attack_with_a_mei")].filter(f=>typeof f=="string");return u.length?a("turn_with_moves",{turn:_,moves:_t(u)}):a("turn_without_moves",{turn:_})}function kl(e,t,o,r,s,i){let[l,_]=[Vt(t),Vt({...t,...o})],c=a("changed_figures",{figures:_,printed:l}),p=_!==l?c:t.kind!=="mei"&&t.text||`${_}.`,u=f=>i.some(({move:d})=>d.type===f);return u("attack")?`${p} ${a("about_attacking")}`:u("buff")?`${p} ${a("it_goes_under_a_mei")}`:u("set")?`${p} ${a("about_setting",{castable:u("cast")})}`:i.length||!s||e.status!=="playing"?p:`${p} ${Yu(e,t,r)}`}function Yu(e,{kind:t},o){let{phase:r,turn:s,summoned:i,spells_played:l,buffs_played:_,sides:c}=e.field,p=c[e.you??0];return!e.legal_moves.length||!["main","response"].includes(r)?a("it_is_not_your_turn"):o==="buff"?a("it_is_used_by_itself"):o==="spell"?a("it_has_nothing_to_act"):r==="response"?a("only_a_face_down_spell"):o==="mei"?a("nobody_attacks_in_their_first_turn"):t==="mei"?i?a("you_have_summoned"):a("your_three_mei_slots_are_full"):t!=="buff"?l<bl?a("both_your_spell_slots_are_full"):a("you_have_played_two_spells"):s<=Vu&&_?a("your_first_turn_allows_only"):p?.mei.some(Boolean)?a("each_of_your_mei"):a("it_needs_a_mei")}var Tl=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function Er({table:e,seat:t,far:o,set:r,picking:s,live:i}){let l=e.field.sides[t],{attack:_}=e.field,c=e.score.life[t]??0;if(!l)return null;let p=u=>[...l[u].entries()].map(([f,d])=>{let m=`${t} ${u} ${f}`,h=st(r,d?.card),b=u==="mei"&&_&&f===(t===_.seat?_.slot:_.target);return n("button",{type:"button",class:`slot ${u}${f} ${Tl(m,s)} ${b?"fighting":""}`,disabled:!h&&!s.isTarget(m),"aria-pressed":s.picked===m,onClick:()=>s.pick(m),children:[n("span",{class:d?"unseen":"empty",children:[a("name_of_a_slot",{zone:u,number:f+1})," "]}),h&&n(Pt,{card:h,now:u==="mei"?l.mei[f]??void 0:void 0,down:d?.face==="down"}),d&&!h&&n("span",{class:"back",role:"img","aria-label":a("a_face_down_card")})]},m)});return n("section",{class:o?"half far":"half","aria-label":a("side_of_the_field",{far:!!o,name:fe(e,t)}),children:[n("div",{class:"vitals",children:[n(Zo,{table:e,seat:t,live:i,children:[n("span",{class:"tag",children:a("cards_in_hand",{hand_size:l.hand_size})}),n("span",{class:"tag",children:a("cards_in_deck",{deck_size:l.deck_size})})]}),n("div",{class:"life",children:[n("strong",{children:[c," ",n("small",{children:a("life")})]}),n("progress",{value:c,max:Math.max(2e3,c),"aria-hidden":"true"})]}),n(zt,{label:a("cards_in_graveyard",{length:l.graveyard.length}),title:a("graveyard_of",{name:fe(e,t)}),children:n("ul",{children:[...l.graveyard.entries()].map(([u,f])=>{let d=st(r,f);return n("li",{children:[n("strong",{children:xe(r,f)})," ",d&&(d.text||Vt(d))]},u)})})})]}),n("div",{class:"slots",children:["mei","buff","spell"].map(p)})]})}function xr({cards:e,set:t,picking:o,label:r}){return n("fieldset",{class:"mei-hand",children:[n("legend",{class:"unseen",children:r}),[...e.entries()].map(([s,i])=>{let[l,_]=[st(t,i),`hand ${i}`],c=o.picked===_;return n("button",{type:"button",class:Tl(_,o),"aria-pressed":c,onClick:()=>o.pick(_),children:l&&n(Pt,{card:l})},s)})]})}function Sl({table:e,events:t,set:o,open:r,move:s}){let[i,l]=C(),_=i?.version===e.version?i:void 0,{field:c,version:p}=e,u=e.you??0,f=gl(e,o),d=f.filter(({from:F,verb:w})=>F===_?.spot&&(_?.verb??w)===w),m=[...new Set(d.map(({verb:F})=>F))],h=m.length===1?d:[],b={picked:_?.spot,isSource:F=>f.some(({from:w})=>w===F),isTarget:F=>h.some(({at:w})=>w===F),pick(F){let w=h.find(({at:$})=>$===F);w?s?.(w.move):l(F===_?.spot?void 0:{spot:F,version:p})}},y=F=>r?.[F]??e,[S,T="",M]=_?.spot.split(" ")??[],z=y(Number(S)).field.sides[Number(S)]?.[T][Number(M)],E=st(o,S==="hand"?T:z?.card),q=!!s&&(S==="hand"||Number(S)===e.you),B=r?.[1-u]?.hand;return n("section",{class:"board mei","aria-label":a("the_duel"),children:[B&&n(xr,{cards:B.cards,set:o,picking:b,label:a("hand_of",{name:fe(e,1-u)})}),n(Er,{table:y(1-u),seat:1-u,far:!0,set:o,picking:b,live:!!s}),n(aa,{table:e,events:t,live:!!s,children:oa(t,e.you)}),n(Er,{table:y(u),seat:u,set:o,picking:b,live:!!s}),n("div",{class:c.phase==="response"&&f.length?"decide alarm":"decide",children:[n(Qo,{urgent:f.length>0,children:E?`${xe(o,E.id)}: ${kl(e,E,T==="mei"?z:void 0,S==="hand"?S:T,q,d)}`:s&&e.status==="playing"&&wl(e,o)}),n("div",{class:"choices",children:[s&&m.map(F=>n(Ku,{choices:vl(d.filter(w=>w.verb===F)),move:s,aim:_&&m.length>1?()=>l({..._,verb:F}):void 0},F)),_&&f.length>0&&n("button",{type:"button",class:"quiet",onClick:()=>l(void 0),children:a("back")})]})]}),e.hand&&n(xr,{cards:e.hand.cards,set:o,picking:b,label:a("hand")})]})}function Ku({choices:e,move:t,aim:o}){let[r]=e;return e.length===1||o?n("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(r.move):o,children:n("span",{children:[r.verb,e.length>1?"\u2026":!o&&r.target&&`: ${r.target}`]})}):r.at?n("strong",{class:"prompt urgent",children:a("pick_a_target",{verb:r.verb})}):n("form",{class:"row spread",onSubmit:s=>{s.preventDefault(),t((e[Number(new FormData(s.currentTarget).get("target"))]??r).move)},children:[n("button",{type:"submit",class:"primary",children:r.verb}),n("select",{name:"target","aria-label":a("a_card_in_your_graveyard"),children:[...e.entries()].map(([s,{target:i}])=>n("option",{value:s,children:i},s))})]})}function ia(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:o,error:r}=I(async()=>t?ge(t):void 0,[t]);return{value:o,error:r,ready:!t||!!o}}function la({table:e,set:t,open:o,...r}){return e.game==="mediatore"?n(yl,{table:e,open:o,...r}):t?n(Sl,{table:e,set:t,open:o,...r}):null}var Mr={Relaxed:1.6,Normal:1,Quick:.25},_a=ne("mazzo.pace","Normal"),Zu=60,Qu=4e3,Ju={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,pause_asked:0,pause_withdrawn:0,player_ready:0,player_seated:0},Ar=e=>Mr[_a.get()]*Math.max(0,...e.map(({type:t,cause:o})=>o?.by==="clock"?Qu:Ju[t]??(o?600:0))),Cr=class{constructor(t,o,r){this.id=t;this.invite=o;this.show=r}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await kn(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,o){let r={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:o};for await(let s of ct.follow(this.id,r))s.table.version>this.heard&&(this.newest=ln(s)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let o=0;this.shown&&!t.aborted;){let r=this.shown.table.version,s=this.hurried||document.hidden?0:o-Date.now();if(!this.newest||this.heard<=r||s>0){await new Promise(p=>{this.wake=p,s>0&&setTimeout(p,s)});continue}let{events:i}=this.newest,l=i[0]?.version===r+1&&i.filter(({cause:p})=>p).length===1,_=this.heard-r>Zu||document.hidden?void 0:1,c=l?this.newest:await zo(this.id,this.invite,{after:r,limit:_}).catch(Xu);c&&(this.hurried=!1,o=Date.now()+Ar(c.events),this.shown=c,this.show(c))}}};async function Xu(e){if(e instanceof Ke)throw e;return await to(1e3),null}function $l(e,t){let[o,r]=C(),[s,i]=C(!0),[l,_]=C(),[c,p]=C(0),u=me(null);return j(()=>{let f=new AbortController,d=new Cr(e,t,m=>f.signal.aborted||r(m));return u.current=d,d.start().then(()=>Promise.all([d.run(f.signal),d.follow(f.signal,i).catch(eo)])).catch(m=>{f.signal.aborted||(K(m,"unknown_version")?p(h=>h+1):_(m))}),()=>f.abort()},[e,t,c]),{shown:o,online:s,error:l,restarts:c,hurryTo:f=>u.current?.hurryTo(f)}}var El=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[Pr,xl,Cl,Ml]=[42,250,10,110];function ed(e,t){let o=l=>t.find(_=>_.type==="life_changed"&&_.data.seat===l),r=(l,_=o(l))=>_?.type==="life_changed"?_.data.life-_.data.change:e.game==="mei"?e.score.life[l]??0:0,s=e.seats.map((l,_)=>r(_)),i=[{version:1,figures:s}];for(let l of t){if(l.type==="life_changed")s=s.with(l.data.seat,l.data.life);else if((l.type==="round_settled"||l.type==="forfeit_settled")&&e.game!=="mei")s=s.map((_,c)=>_+(l.data.stakes[c]??0));else continue;i.push({version:l.version,figures:s})}return[...i,{version:t.length,figures:s}]}function Al({table:e,events:t,at:o}){let r=He(()=>ed(e,t),[e,t]),s=r.flatMap(({figures:f})=>f),[i,l]=[Math.min(0,...s),Math.max(1,...s)],_=f=>Pr+xl*f/t.length,c=f=>Cl+Ml*(l-f)/(l-i),p=e.game==="mei"?a("life_points"):a("stakes"),u=r.findLast(({version:f})=>f<=o)?.figures??[];return n("section",{class:"panel",children:[n("h2",{children:p}),n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":a("title_over_the_game",{title:p}),children:[[...new Set([i,0,l])].map(f=>n("g",{children:[n("path",{d:`M${Pr} ${c(f)}h${xl}`,stroke:"#d9cdb4"}),n("text",{x:Pr-5,y:c(f)+4,"text-anchor":"end","font-size":"11",children:f})]},f)),n("path",{d:`M${_(o)} ${Cl-6}v${Ml+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(f=>n("polyline",{points:r.map(({version:d,figures:m})=>`${_(d)},${c(m[f]??0)}`).join(" "),fill:"none","stroke-width":"2",...El[f]},f))]}),n("ul",{class:"legend",children:[...e.seats.keys()].map(f=>n("li",{children:[n("svg",{width:"26",height:"8","aria-hidden":"true",children:n("path",{d:"M0 4h26","stroke-width":"2.500",...El[f]})})," ",Yo(e,f),": ",u[f]]},f))})]})}function Pl(e){let{id:t,invite:o}=e,{value:r,error:s}=I(async()=>{let i=await v(g.GET("/v1/tables/{table}/export",{params:Me(t,o),fetch:Ze}));return{table:await kn(t,o),exported:i}},[t,o]);return r?.table.round===0?n(ie,{error:new Error(a("no_card_was_dealt"))}):r?n(td,{...e,...r}):n(ie,{error:s})}function td({id:e,invite:t,query:o,table:r,exported:s}){let i=s.events,l=He(()=>{let R=i.flatMap(({version:le},Mn)=>i[Mn+1]?.cause||!i[Mn+1]?[le]:[]),J=i.find(({type:le})=>le==="round_started")?.version??i.length;return R.filter(le=>le>=J)},[i]),_=R=>Math.max(0,l.findIndex(J=>J>=Math.min(R,i.length))),c=He(()=>i.filter(R=>R.type==="round_started"),[i]),p=He(()=>i.flatMap(({type:R,version:J})=>R==="deal_scored"&&c.findLast(le=>le.version<J)?.data.round||[]),[i]),u=R=>c.find(({data:J})=>J.round===Number(R))?.version,f=()=>_(u(o.get("round"))??Number(o.get("at"))),d=()=>[...r.seats.keys()].map(String).find(R=>R===o.get("seat"))??"all",[m,h]=C(f),[b,y]=C(d),[S,T]=C(!1);j(()=>{h(f()),y(d())},[o]);let M=l[m]??i.length,z=R=>[`replays/${e}`,{at:R,seat:b}],E=ia(r),q=nd(M),B=b==="all"?[...r.seats.keys()]:[Number(b)],{value:F,error:w}=I(()=>Promise.all(B.map(R=>kn(e,t,{at:q,seat:R}))),[q,b]),$=F?.[F.length>1?r.you??0:0],U=ta({id:e,invite:t,seats:B},$?.version??0);if(j(()=>{if($?.version!==M||(hn(...z(M)),!S))return;if(m===l.length-1)return T(!1);let R=setTimeout(()=>h(m+1),Math.max(250,Ar(i.slice(l[m-1]??M,M))));return()=>clearTimeout(R)},[S,$,M]),!$||!E.ready)return n(ie,{error:w??E.error});let Q=(R,J,le)=>n("button",{type:"button",class:"repeats","aria-label":R,onClick:()=>h(Math.max(0,Math.min(le,l.length-1))),children:J});return n("div",{class:"table-page replay","data-version":$.version,children:[n("div",{class:"bar",children:[n(no,{}),n("div",{class:"heading",children:[n(D,{children:a("game_replay",{game:G[r.game]})}),$.game==="mediatore"&&n("small",{children:Oo($)})]})]}),n("section",{class:"panel controls","aria-label":a("replay_controls"),children:[n("div",{class:"row",children:[Q(a("first_move"),"|\u2039",0),Q(a("previous_move"),"\u2039",m-1),n("button",{type:"button",class:"primary",onClick:()=>T(!S),children:S?a("pause"):a("play")}),Q(a("next_move"),"\u203A",m+1),Q(a("last_move"),"\u203A|",l.length)]}),n(P,{label:a("move_step_of_length",{step:m,length:l.length-1}),children:n("input",{type:"range",max:l.length-1,value:m,onInput:R=>h(R.currentTarget.valueAsNumber)})}),c.length>1&&n(P,{label:a("round"),children:n("select",{value:c.findLast(({version:R})=>R<=M)?.data.round,onChange:R=>h(_(u(R.currentTarget.value)??0)),children:c.map(({data:R})=>n("option",{value:R.round,children:p.includes(R.round)?a("round_and_deal",{round:R.round,deal:p.indexOf(R.round)+1}):a("round_without_a_deal",{round:R.round})},R.round))})}),n(P,{label:a("seen_by"),children:n("select",{value:b,onChange:R=>y(R.currentTarget.value),children:[n("option",{value:"all",children:a("all_hands")}),[...r.seats.keys()].map(R=>n("option",{value:R,children:Yo(r,R)},R))]})})]}),n(H,{error:w}),n("div",{class:"table-layout",children:[n("div",{children:[n(la,{table:{...$,legal_moves:[]},events:U.events,set:E.value,open:F&&F.length>1?F:void 0}),n(Ri,{table:r,exported:s,invite:t})]}),n("div",{class:"side",children:[n(Al,{table:r,events:i,at:$.version}),$.game==="mediatore"&&n(ea,{table:$,invite:t}),n(ra,{...U,linkTo:R=>N(...z(R))}),n("section",{class:"panel","aria-label":a("share"),children:[n(ye,{label:a("link_to_this_move"),text:Be(`replays/${e}`,{at:M,seat:b,invite:r.invite??t})}),r.visibility==="private"&&n("p",{class:"soft",children:r.invite??t?a("link_with_an_invite"):a("link_without_an_invite")})]})]})]})]})}function nd(e){let[t,o]=C(e);return j(()=>{let r=setTimeout(()=>o(e),60);return()=>clearTimeout(r)},[e]),t}function Rl({query:e}){let[t,o]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],r=(d,m)=>location.replace(N("find",{game:d,rated:String(m)})),s=I(()=>ge("starter"),[]).value,{pools:i,mine:l,error:_,reload:c}=Gt(),p=d=>i?.filter(m=>m.game===d);async function u(d){await ve(d);let m=d("pool")?JSON.parse(d("pool")):{game:t,rated:!!d("rated")};location.assign(await uo(m,d("deck")||void 0))}async function f(d){let m=await $t(d);m&&Z(`tables/${m}`),c()}return n("form",{class:"panel narrow",onSubmit:V(u),children:[n(D,{children:a("find_players")}),l?.map(d=>n("p",{class:"notices",children:[a("you_are_looking",{game:G[d.game]})," ",n("button",{type:"button",onClick:()=>A(()=>f(d.id)),children:a("stop_that_search")})]},d.id)),n("div",{class:"fields",children:[n(be,{}),n(P,{label:a("game"),children:n("select",{value:t,onChange:d=>r(d.currentTarget.value,o),children:Object.entries(G).map(([d,m])=>n("option",{value:d,children:a("game_with_seekers",{title:m,count:Wt(p(d))})},d))})}),t==="mei"&&s&&n(Go,{set:s})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated",defaultChecked:o,onChange:d=>r(t,d.currentTarget.checked)})," ",a("rated_the")]}),n("p",{class:"soft",children:a("terms_of_a_seek",{game:t})}),n("p",{children:n("button",{type:"submit",class:"primary",disabled:t==="mei"&&!s,children:a("find_a_game")})}),n("h2",{children:a("waiting_now")}),n(H,{error:_}),p(t)?.length===0&&n("p",{class:"soft",children:a("nobody_else_is_waiting_for_game",{game:G[t]})}),n("ul",{class:"list",children:p(t)?.map(d=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:a("count_waiting",{count:d.waiting})}),n("small",{children:Mt(d)})]}),n("button",{type:"submit",name:"pool",value:JSON.stringify(Ct(d)),"aria-label":a("join_with_terms",{terms:Mt(d)}),children:a("join")})]},JSON.stringify(Ct(d))))})]})}var Rr=ne("mazzo.sound",!1),ca=ne("mazzo.notifications",!1);function Il(){let e=new AudioContext,[t,o]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];o.gain.exponentialRampToValueAtTime(.001,.4),t.connect(o).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function od(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function ua(e,t){j(()=>{if(!e||document.hasFocus())return;Rr.get()&&Il();let o=ca.get()?od(t):void 0;return()=>o?.close()},[e])}function Qt(){let[e,t]=[Rr.use(),ca.use()];function o(){Rr.set(!e),e||Il()}async function r(){let s=t||await Notification.requestPermission()==="granted";if(ca.set(s&&!t),!s)throw new Error(a("this_browser_blocks_notifications_from_mazzo"))}return n("fieldset",{class:"alerts",children:[n("legend",{children:a("if_it_is_my_turn")}),n("label",{class:"check",children:[n("input",{type:"checkbox",checked:e,onChange:o})," ",a("play_a_sound")]}),"Notification"in window&&n("label",{class:"check",children:[n("input",{type:"checkbox",checked:t,onChange:({currentTarget:s})=>A(r).then(()=>s.checked=ca.get())})," ",a("show_a_notification")]})]})}var ad=15e3,da=ne("mazzo.interrupted-seek","",{storage:"sessionStorage"}),Ir=(e,t)=>A(async()=>{let o=await $t(e);o?location.replace(N(`tables/${o}`)):await t()}),Ll=(e,t)=>Ir(e.id,async()=>location.replace(await uo(Ct(e),t)));function rd(e,t){let[o,r]=C({});return j(()=>{let s=new AbortController,[i,l]=[!0,0];async function _(){for(;i&&!s.signal.aborted;)try{let u=await pi(e,l);if(s.signal.aborted)return;if([i,l]=[u.status==="waiting"&&da.get()!==e,5],u.table)return location.replace(N(`tables/${u.table}`));da.get()===e&&await Ll(u,t).then(()=>da.set("")),r({seek:u})}catch(u){if(!(u instanceof ae))return r({error:u});r(({seek:f})=>({seek:f,offline:!0})),l=0,await to(1e3)}}async function c(){s.abort(),i&&!navigator.onLine&&oo(a("seek_not_cancelled",{seconds:yn}));let u=i&&await $t(e).catch(()=>{});u&&location.assign(N(`tables/${u}`))}function p(){i&&da.set(e),addEventListener("pageshow",()=>location.reload()),c()}return addEventListener("pagehide",p,{signal:s.signal}),addEventListener("offline",()=>r(({seek:u})=>({seek:u,offline:!0})),{signal:s.signal}),_(),()=>{c()}},[e]),o}function Ol({id:e,deck:t}){let{seek:o,error:r,offline:s}=rd(e,t),{pools:i}=Gt(),[l,_]=C(!1);if(j(()=>{let b=setTimeout(()=>_(!0),ad);return()=>clearTimeout(b)},[]),!o)return n(ie,{error:r});let{game:c,status:p}=o,u=c==="mei"?2:4,f=Math.min(u-1,1+Wt(i?.filter(b=>dr(b,o)))),d=p!=="waiting"?a("the_search_has_ended"):s?a("no_connection"):a("looking_for_players");function m(){return p==="expired"?a("this_page_lost_touch"):p!=="waiting"?a("it_was_cancelled"):s?a("offline_while_seeking",{seconds:yn}):a("seekers_waiting",{count:f,seats:u})}let h=()=>location.replace(N("find",{game:c,rated:String(o.rated)}));return n("section",{class:"panel narrow",children:[n(D,{children:d}),n("p",{children:[n("strong",{children:[G[c],"."]})," ",Mt(o),"."]}),n("p",{role:"status",children:m()}),l&&p==="waiting"&&!s&&n("p",{children:a("it_is_quiet_just_now")}),n("div",{class:"row",children:[p!=="waiting"&&n("button",{type:"button",class:"primary",onClick:()=>Ll(o,t),children:a("look_again")}),l&&!s&&n("button",{type:"button",class:p==="waiting"?"primary":"",onClick:()=>Ir(e,()=>Fo(c,t)),children:a("play_bots_instead")}),n("button",{type:"button",onClick:()=>Ir(e,h),children:p==="waiting"?a("cancel"):a("change_the_search")})]}),p==="waiting"&&n(Qt,{})]})}var Lr=({of:e,children:t})=>n("ul",{class:"catalogue",children:[t,e.map(o=>n("li",{children:n(Pt,{card:o})},o.id))]});function sd(e){let t=new Map;for(let[o,r]of Object.entries(e)){let[s,i="",...l]=o.split("."),_=s==="cards"?i:"",c=(_?l:[s,i,...l]).findLast(f=>/^[a-z]/.test(f??"")),p=["body","header","do","cards",void 0].includes(c)||o.startsWith("row ")?"":` (${c})`,u=r.map(f=>/`\.$/.test(f)?f:f+p);t.set(_,[...t.get(_)??[],...u])}return t}function Nl({file:e,sheet:t,children:o}){let r=sd(t.errors),s=Object.values(t.errors).flat().length+(t.more_errors??0),i=l=>l?.map(_=>n("p",{children:_},_));return n(k,{children:[n("section",{class:"panel",children:[n(D,{children:L(t.name||e)}),n("p",{role:"status",children:[s?a("faults_in_a_sheet",{file:L(e),count:s,more:!!t.more_errors}):a("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",a("nothing_is_saved_yet")]}),r.has("")&&n("div",{class:"trouble",children:i(r.get(""))}),n(Ho,{of:t.notices}),o]}),n(Lr,{of:t.cards,children:[...r].map(([l,_])=>l&&n("li",{class:"trouble faulty",children:[n("strong",{children:l}),i(_)]},l))})]})}function zl({id:e}){let{value:t,error:o}=I(()=>ge(e),[e]);return t?n(k,{children:[n("section",{class:"panel",children:[n(D,{children:L(t.name)}),n("form",{class:"row end",onSubmit:V(r=>ve(r).then(()=>Wo(t.id))),children:[n("a",{class:"button primary",href:N("decks",{set:t.id}),children:a("build_a_deck")}),n("a",{class:"button",href:N("new",{set:t.id}),children:a("duel_a_friend")}),t.decks.length>0&&n(k,{children:[n(be,{}),n("button",{type:"submit",children:a("duel_a_bot")})]}),n("button",{type:"button",onClick:()=>A(()=>Te(`v1/card-sets/${t.id}?format=xlsx`)),children:a("download")})]}),n(ye,{label:a("link_to_share"),text:Be(`sets/${t.id}`)})]}),n(Lr,{of:t.cards})]}):n(ie,{error:o})}var id={"name, kind":a("every_card_has_both"),"attack, defense":a("for_a_mei"),"effect1, effect2, effect3":a("for_a_spell_or_trap"),continuous:a("yes_for_a_spell"),"deck rush: Its name":a("a_ready_made_deck")},ld={"damage 200, heal 200, draw 1":a("life_points_and_cards"),"modify own 200 0":a("a_meis_attack_and_defense"),"destroy mei":a("an_opposing_card"),"bounce opponent":a("a_mei_goes_back"),"revive, recover":a("from_your_graveyard_a_mei"),"negate attack":a("ends_the_attack_on_you"),"aura own 100 0":a("changes_every_mei_of_that_side"),"upkeep heal 50":a("as_each_of_your_turns_starts")},Fl=({of:e})=>n("dl",{children:Object.entries(e).map(([t,o])=>n(k,{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),Or=()=>n(zt,{label:a("how_to_write_a_card"),children:[n("h3",{children:a("columns")}),n(Fl,{of:id}),n("p",{children:a("rows_above_the_header")}),n("h3",{children:a("effects")}),n(Fl,{of:ld})]});var _d=2**20;async function cd(e){if(e.size>_d)throw new Error(a("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),o={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||a("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},r=await v(g.POST("/v1/card-sheets",o)).catch(s=>{if(!K(s,"invalid_request","malformed_request"))throw s;let i=[s.problem.reason==="body_not_text"?a("file_not_text",{why:s.problem.values?.why}):s.problem.detail];return{id:null,name:"",cards:[],errors:s.problem.errors??{body:i}}});return{file:e.name,request:o,sheet:r}}function ql(){let[e,t]=C(),{value:o,error:r,reload:s}=I(()=>Promise.all([ge("starter"),gr()]),[]),i=o?.[1].filter(({id:u})=>u!==o[0].id);function l({currentTarget:u}){let f=u.files?.[0];f&&A(()=>cd(f).then(t)).then(()=>u.value="")}async function _(){let{id:u}=await v(g.POST("/v1/card-sets",e?.request));return Z(`sets/${u}`),a("the_set_is_saved")}async function c({id:u,name:f}){let d=a("name_leaves_your_list",{name:L(f)});if(await O(a("remove_this_set"),d,a("remove_it")))return await v(g.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:u}}})),s(),a("removed")}let p=(u,f)=>n("button",{type:"button",onClick:()=>A(()=>Te(`v1/card-sets/${u}?format=xlsx`)),children:f});return n(k,{children:[n("div",{class:"columns",hidden:!!e,children:[n("section",{class:"panel",children:[n(D,{children:a("design_a_card_set")}),n("p",{children:a("write_one_card_on_each")}),n("div",{class:"row",children:[p("template",a("download_a_template")),p("starter",a("download_the_starter_set"))]}),n(Dl,{label:a("your_sheet"),choose:l}),n(Or,{})]}),n("section",{class:"panel",children:[n("h2",{children:a("my_sets")}),n(H,{error:r}),i?.length===0&&n("p",{class:"soft",children:a("none_yet")}),n("ul",{class:"list",children:i?.map(u=>n("li",{class:"row spread",children:[n("a",{href:N(`sets/${u.id}`),children:[L(u.name)," ",n("small",{class:"set-id",children:u.id.slice(0,6)})]}),n("button",{type:"button","aria-label":a("remove_name",{name:u.name}),onClick:()=>A(()=>c(u)),children:a("remove")})]},u.id))})]})]}),e&&n(Nl,{...e,children:[n(Dl,{label:a("choose_it_again_or_another"),choose:l}),n("div",{class:"row",children:[e.sheet.id&&n("button",{type:"button",class:"primary",onClick:()=>A(_),children:a("save_this_set")}),n("button",{type:"button",onClick:()=>t(void 0),children:a("cancel")}),n(Or,{})]})]})]})}var Dl=({label:e,choose:t})=>n("div",{class:"row end",children:n(P,{label:e,children:n("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var ud=2e4;function dd(e){if(e.game!=="mediatore"||!e.round)return 0;let t=!["ready","cut","bid"].includes(e.field.phase);return(e.options.deals??0)-e.score.deals-Number(t)}function Ul({table:e}){let t=e.seats.filter((s,i)=>i!==e.you&&(e.substitutes||!s?.left)).length,o=(e.forfeit??0)*dd(e)*t,r=n("strong",{children:n(pr,{table:e,count:o})});return n(k,{children:[n("p",{children:e.substitutes?a("leaving_with_substitutes"):a("it_ends_the_game_for_everybody")}),o>0&&n("p",{children:e.substitutes?X("forfeit_unless_replaced",{amount:r}):e.field.phase==="bid"?X("you_pay_a_forfeit",{amount:r}):X("you_pay_a_forfeit_of_amount",{amount:r})}),e.forfeit&&e.round>0&&n("p",{children:a("leaver_cannot_win",{substitutes:e.substitutes})})]})}function Bl({table:e}){let t=e.legal_moves.some(({type:i})=>i==="ready"),o=Cn(t?e.deadline:null),r=o!==void 0&&o<Math.min(ud,500*(e.turn_seconds??0)),s=a("last_call");return ua(r?e.decision:null,s),j(()=>{if(r)return oo(s),Je},[r]),null}function jl({table:e,invite:t}){let o=e.you!==null,r=x.use()?.id,s=!o&&[...e.seats,...e.replaced].some(c=>c?.player===r),i=e.invite??t;async function l(c){await ve(c),await de(e.id,{forfeit:e.forfeit},t)}let _=Ee(e.open_seats.map(c=>e.seats[c]));return n("section",{class:"panel offer",children:[n("h2",{children:a("a_seat_is_open")}),n("p",{children:X("waiting_for_a_substitute_until",{names:_,time:n(Kt,{deadline:e.deadline??""})})}),o&&e.forfeit&&e.round>0&&n("p",{children:a("why_to_stay")}),s&&e.forfeit&&e.round>0&&n("p",{children:a("sit_down_again")}),!o&&!s&&n(k,{children:[n(Ht,{table:e}),n("p",{children:a("you_owe_nothing")})]}),!o&&n("form",{class:"row end",onSubmit:V(l),children:[n(be,{}),n("button",{type:"submit",class:"primary",children:a("sit_down")})]}),o&&!e.book&&n("button",{type:"button",class:"primary",onClick:()=>A(()=>de(e.id,{seat:e.open_seats[0],bot:"strong"})),children:a("seat_a_bot")}),o&&(e.visibility==="public"||i)&&n(ye,{label:a("invite_link"),text:Be(`tables/${e.id}`,{invite:i})})]})}var Gl=({id:e})=>({path:{table:e}});async function Wl(e){await v(g.DELETE("/v1/tables/{table}/pause",{params:Gl(e)}))}async function md(e){let t=Ee(e.pause_asked_by.map(r=>e.seats[r])),o=a("about_a_pause",{others:t,count:e.pause_asked_by.length});await O(a("pause_the_table"),o,a("ask_for_a_pause"))&&await v(g.PUT("/v1/tables/{table}/pause",{params:Gl(e)}))}function Nr({table:e,small:t}){if(!e.turn_seconds||e.paused||e.seats.some(s=>s?.left)||!!t!=e.pause_asked_by.length>0)return null;let o=e.pause_asked_by.includes(e.you??-1),r=o?a("stop_asking_for_a_pause"):a("pause");return n("button",{type:"button",class:t?"primary":"quiet",title:r,"aria-label":r,onClick:()=>A(()=>(o?Wl:md)(e)),children:t?n("svg",{width:"10",height:"12","aria-hidden":"true",children:n("path",{d:"M2 0v12M8 0v12",stroke:"currentColor","stroke-width":"3"})}):r})}var Hl=({table:e})=>n("section",{class:"panel offer row spread",children:[n("div",{children:[n("h2",{children:a("paused")}),a("about_being_paused")]}),e.you!==null&&n("button",{type:"button",class:"primary",onClick:()=>A(()=>Wl(e)),children:a("resume")})]});var[pd,Vl]=[700,30];function Yl({table:e,invite:t}){let[o,r]=C(0);async function s(){let{ratings:l}=await v(g.GET("/v1/tables/{table}/ratings",{params:Me(e.id,t)}));return!l.length&&o<Vl&&setTimeout(()=>r(o+1),pd),l}let i=I(s,[e.id,o]).value;return i?.length?n(k,{children:[n("h3",{children:a("ratings")}),n("ul",{class:"totals",children:i.map((l,_)=>n("li",{children:[n("a",{href:N(`players/${l.player}`),children:fe(e,_)}),n(Yt,{...l}),n("span",{children:qe(l.change)})]},l.player))}),i.some(({provisional:l})=>l)&&n("p",{class:"soft",children:a("about_the_question_mark")})]}):o===Vl?n("p",{class:"soft",children:a("this_game_has_changed_no_rating")}):null}var fd=4e3;function hd(e){let t=Et({...e.score,...e});return t.length?t.length===1&&t[0]?.player===x.get()?.id?a("you_win"):a("winners",{names:Ee(t),count:t.length}):e.game==="mei"&&e.score.ending?a("a_draw"):a("the_table_closed_with_no_result")}var Kl=({table:e,events:t})=>n("section",{class:"panel result",children:[n("h2",{children:hd(e)}),n("p",{children:na(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")})]});async function yd(e){let{id:t,game:o,you:r,forfeit:s}=await v(g.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(i=>{throw K(i,"not_found")?new Error(a("you_have_given_up")):i});o!=="mei"&&r===null&&await de(t,{forfeit:s}).catch(oe("table_not_playing")),Z(`tables/${t}`)}function zr({table:e,invite:t}){let{id:o,stake:r,book:s}=e,i=je({...e.score,...e}),l=i.some(({player:u})=>u===x.get()?.id),_=()=>v(g.GET("/v1/tables/{table}/rematch",{params:{path:{table:o}}})).catch(oe("not_found")),c=I(async()=>l?_():void 0,[o],fd).value,p=e.round>0;return n("section",{class:"panel outcome","aria-label":a("the_result"),children:[p&&n("ul",{class:"totals",children:i.map(({player:u,display_name:f,total:d})=>n("li",{children:[f,n("strong",{children:r?n($e,{amount:d*r.amount,currency:r.currency,sign:!0}):qe(d)})]},u))}),e.rated&&p&&n(Yl,{table:e,invite:t}),c&&n(k,{children:[n("h3",{children:a("the_rematch")}),n(Ge,{tables:[c],empty:""})]}),n("div",{class:"row centre",children:[s&&p&&l&&n("a",{class:"button primary",href:N(`books/${s}`),children:a("settle_up")}),l&&n("button",{type:"button",class:"primary",onClick:()=>A(()=>yd(o)),children:a("rematch")}),p&&n("a",{class:"button",href:N(`replays/${o}`),children:a("replay_and_audit")}),n("a",{class:"button",href:"#/",children:a("back_to_the_lobby")})]})]})}function ma({table:e,standUp:t}){let o=x.use()?.id,[r,s]=[o===e.creator,{table:e.id}],i=h=>e.invited.find(b=>b.seat===h),l=(Cn(e.kept_until)??1)>0,_=!!e.kept_until&&e.you!==null,c=I(async()=>r&&e.book?(await g.GET("/v1/books/{book}",{params:te({id:e.book})})).data:void 0,[e.book]).value,p=[...e.seats,...e.invited].map(h=>h?.player),u=c?pt(c).filter(({player:h})=>!p.includes(h)):[];async function f(h,b){await v(g.PUT("/v1/tables/{table}/reserved",{params:{path:s},body:{reserved:e.reserved.with(h,b)}}))}async function d(h,b=""){let y=!!e.seats[h],S=a("about_opening_a_seat",{name:b,taken:y});if(await O(a("open_this_seat"),S,a("open_it"))){if(!y)return f(h,null);await v(g.DELETE("/v1/tables/{table}/seats/{seat}",{params:{path:{...s,seat:String(h)},query:{player:e.seats[h]?.player}}}))}}let m=(h,b)=>n("button",{type:"button",onClick:()=>A(b),children:h});return n(k,{children:[n("ol",{class:"list",children:[...e.seats.entries()].map(([h,b])=>{let y=b??i(h),S=y&&y.player!==o&&(r||!b&&_&&!l);return n("li",{class:"row spread",children:[b?n("strong",{children:b.display_name}):n("span",{class:"soft",children:y?a("kept_for_name",{name:y.display_name}):a("free_seat")}),h===e.you&&t&&n("button",{type:"button",onClick:t,children:a("stand_up")}),S&&m(a("open_the_seat"),()=>d(h,y.display_name)),!y&&r&&!e.book&&!e.rated&&m(a("seat_a_bot"),()=>de(e.id,{seat:h,bot:"strong"})),!y&&u.length>0&&n("select",{"aria-label":a("keep_it_for"),onChange:({currentTarget:T})=>A(()=>f(h,T.value)).then(()=>T.value=""),children:[n("option",{value:"",children:a("keep_it_for")}),u.map(({player:T,display_name:M})=>n("option",{value:T,children:M},T))]})]},h)})}),_&&!r&&l&&e.invited.length>0&&n("p",{class:"soft",children:X("you_can_open_a_kept",{time:n(Kt,{deadline:e.kept_until??""})})})]})}function Zl({table:e,invite:t,set:o,news:r,leave:s}){let i=x.use()?.id,l=h=>e.invited.find(b=>b.seat===h),_=e.invited.some(({player:h})=>h===i),c=e.seats.some((h,b)=>!h&&!l(b)),p=[`tables/${e.id}`,{invite:e.invite??t}];async function u(h){await ve(h),await de(e.id,{deck:h("deck")||void 0,forfeit:e.forfeit},t)}function f(){e.invite&&_o(e.id,e.invite),A(s)}async function d(){if(await O(a("decline_this_seat"),a("it_is_then_open"),a("decline_it")))return await s(),Z(""),a("declined")}async function m(){await O(a("cancel_this_table"),a("it_closes_for_everybody"),a("cancel_the_table"))&&await v(g.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return n("section",{class:"panel narrow",children:[n("h2",{children:e.name?L(e.name):a("waiting_for_players")}),n(Ht,{table:e}),e.stake&&n("p",{children:Zt(e)}),n(ma,{table:e,standUp:f}),n("p",{class:"soft",role:"status",children:r}),n(Jo,{table:e}),e.you===null&&(_||c)&&n("form",{class:"row end",onSubmit:V(u),children:[n(be,{}),o&&n(Go,{set:o}),n("button",{type:"submit",class:"primary",children:a("sit_down")}),_&&n("button",{type:"button",onClick:()=>A(d),children:a("decline")})]}),(e.visibility==="public"||p[1].invite)&&n(ye,{label:a("invite_link"),text:Be(...p)}),e.you!==null&&n(Qt,{}),i===e.creator&&n("button",{type:"button",onClick:()=>A(m),children:a("cancel_this_table_button")})]})}var gd=({round:e,seats:t,invited:o})=>!e&&[...t,...o].some(r=>r&&r.player===x.get()?.id);function Ql({id:e,invite:t}){let{shown:o,online:r,error:s,restarts:i,hurryTo:l}=$l(e,t),_=ia(o?.table),c=ta({id:e,invite:t,history:i},o?.table.version??0,o?.events),p=_a.use(),[u,f]=C(null),d=me(null),m=o?.table.legal_moves.length&&o.table.decision!==u?o.table.decision:null,h=G[o?.table.game??""]??"",b=a("your_turn_at_game",{game:h});if(ua(m,b),_l(!!(o?.table.deadline??o?.table.kept_until)),j(()=>{m&&document.activeElement===document.body&&d.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[m]),o&&gd(o.table)&&K(s,"not_found"))return n(ie,{error:new Error(a("seat_was_opened"))});if(s||!o||!_.ready)return n(ie,{error:s??_.error});let y=m?o.table:{...o.table,legal_moves:[]},S={table:e},T=B=>A(async()=>{l(await Yi(y,B)),f(m)}),M=()=>v(g.DELETE("/v1/tables/{table}/seats/me",{params:{path:S}})).catch(oe("not_seated","table_not_playing")),z=()=>A(async()=>await O(a("leave_this_table"),n(Ul,{table:y}),a("leave_the_table"))?M():null),E=y.status==="finished",q=y.you!==null&&y.status==="playing"&&!y.seats[y.you]?.left;return n("div",{class:"table-page","data-decision":m??"",children:[n("div",{class:"bar",children:[n(no,{}),n("div",{class:"heading",children:[n(D,{tab:m?`\u25B6 ${b}`:h,children:h}),n("small",{children:[y.game==="mediatore"&&y.round>0&&n("span",{children:Oo(y)}),y.stake&&n("span",{children:X("amount_a_stake",{amount:n($e,{...y.stake})})}),y.you===null&&y.status==="playing"&&n("span",{children:a("watching")})]})]}),n("span",{role:"status",class:"connection",children:!r&&n("span",{class:"tag urgent",children:a("reconnecting")})}),q&&n(Nr,{table:y,small:!0}),n(wn,{game:y.game,label:a("rules"),table:y}),q&&n("button",{type:"button",class:"quiet",onClick:z,children:a("leave")})]}),y.status==="waiting"?n(Zl,{table:y,invite:t,set:_.value,news:c.events.at(-1)?.text,leave:M}):n("div",{class:"table-layout",children:[n("div",{ref:d,children:[y.paused&&n(Hl,{table:y}),y.open_seats.length>0&&n(jl,{table:y,invite:t}),n(Bl,{table:y}),E&&n(Kl,{table:y,events:c.events}),E&&y.game==="mei"&&n(zr,{table:y,invite:t}),(!E||y.round>0)&&n(la,{table:y,events:c.events,set:_.value,move:T}),E&&y.game!=="mei"&&n(zr,{table:y,invite:t}),E&&y.you!==null&&y.round>0&&n(mt,{}),q&&n("div",{class:"row centre below-the-board",children:n(Nr,{table:y})}),!E&&!y.round&&y.creator===x.get()?.id&&n("section",{class:"panel","aria-label":a("seats"),children:n(ma,{table:y})}),y.name&&n("p",{class:"via",children:L(y.name)}),n(Jo,{table:y})]}),n("div",{class:"side",children:[y.game==="mediatore"&&(!E||y.round>0)&&n(ea,{table:y,invite:t}),n(ra,{...c,children:n("select",{"aria-label":a("pace"),value:p,onChange:B=>_a.set(B.currentTarget.value),children:Object.keys(Mr).map(B=>n("option",{value:B,children:a("pace_named",{name:B})},B))})}),q&&n("div",{class:"panel",children:n(Qt,{})})]})]})]})}var vd=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:o})=>!o&&e!==t);function Jl(){async function e({currentTarget:t}){let o=a("the_page_loads_again");!vd()||await O(a("change_the_language_now"),o,a("change_it"))?Us(t.value):t.value=ke}return n("select",{"aria-label":a("language"),onChange:e,children:qs().map(([t,o])=>n("option",{value:t,lang:t,selected:t===ke,children:o},t))})}function bd({page:e,id:t,query:o}){let r=x.use(),s=_i(t);return e==="tables"?n(Ql,{id:t,invite:s}):e==="replays"?n(Pl,{id:t,invite:s,query:o}):e==="sign-in"?n(gi,{query:o}):e==="account"?n(nt,{children:r&&n(wi,{me:r})}):e==="new"?n(nt,{children:n(nl,{book:o.get("book")??"",set:o.get("set")??""})}):e==="decks"?n(nt,{children:n(rl,{setId:o.get("set")??"starter",back:o.get("back")})}):e==="games"?n(nt,{children:n(Wi,{query:o})}):e==="find"?t?n(nt,{children:n(Ol,{id:t,deck:o.get("deck")??void 0})}):n(Rl,{query:o}):e==="leaders"?n(il,{game:t||"mediatore"}):e==="players"?n(ll,{player:t}):e==="sets"?t?n(zl,{id:t}):n(nt,{children:n(ql,{})}):e==="books"&&s&&!r?n(bn,{id:t,invite:s}):e==="books"?n(nt,{children:t?n(Gi,{id:t,invite:s,view:o.get("view")??""}):n(Di,{})}):n(Ki,{})}function wd(){let e=co(),t=x.use(),o=vi(t),r=me(null),s=`${e.page}/${e.id}`,i=me(s);return j(()=>{i.current!==s&&r.current?.focus({preventScroll:!0}),i.current=s},[s]),Ys(s),n(k,{children:[n("header",{class:"top",children:[n("a",{class:"brand",href:"#/",children:[n("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),n("nav",{"aria-label":a("main"),children:[n("a",{href:"#/decks",children:a("decks")}),n("a",{href:"#/books",children:a("books")}),n("a",{href:"#/account",children:t?a("account"):a("sign_in")})]})]}),n("main",{ref:r,tabIndex:-1,children:t&&o&&e.page!=="sign-in"?n(bi,{me:t,deleted:o.deleted}):n(bd,{...e},`${s} ${t?.id}`)}),n("footer",{children:n(Jl,{})}),n(Ws,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=ke;Qr(n(wd,{}),document.body);
